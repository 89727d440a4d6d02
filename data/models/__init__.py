"""What is stored, as plain values. This is all of `data` that the chat may import."""

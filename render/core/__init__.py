"""What every picture is made with: the canvas, type, shapes, colours, and the sprite store."""

"""What dice games share: faces, throws and rethrows, and hands of three dice."""

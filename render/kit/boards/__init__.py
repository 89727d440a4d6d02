"""Boards, the men on them, and the marks of a move."""

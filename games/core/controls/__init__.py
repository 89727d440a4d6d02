"""How a move is asked for: buttons, menus, forms and typed words."""

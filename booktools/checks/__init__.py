"""What shows that the chapters are right, and that their pages can be read."""

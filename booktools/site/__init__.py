"""What turns the chapters into a website."""

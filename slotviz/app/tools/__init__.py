"""What the user works with: the editor, the presenter, files and videos."""

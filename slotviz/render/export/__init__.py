"""The stage as files: pictures, films, storyboards and web pages."""

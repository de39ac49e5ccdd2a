"""The stage as files: pictures, videos, storyboards and web pages."""

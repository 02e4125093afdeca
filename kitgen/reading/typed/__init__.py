"""Lists as players type them into chats and forums."""

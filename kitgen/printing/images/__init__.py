"""A user's photos in, pictures of cards out."""

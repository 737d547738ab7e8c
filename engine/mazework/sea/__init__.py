"""What Ecco Junior and Tide Runner share: the sea, its creatures, and paths as answers."""

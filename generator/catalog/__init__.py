"""The skills that are installed: finding them, reading them as the hosts do, and listing them."""

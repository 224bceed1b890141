"""What the school teaches on."""

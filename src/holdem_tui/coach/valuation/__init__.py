"""What each option is worth: solved, at an all-in equilibrium, or played out."""

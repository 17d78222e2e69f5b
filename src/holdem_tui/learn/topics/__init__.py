"""What the rule book says about each subject, worded from the settings in force."""

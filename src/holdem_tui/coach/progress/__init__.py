"""What the person has done, across all saves: the course, and every decision that was graded."""

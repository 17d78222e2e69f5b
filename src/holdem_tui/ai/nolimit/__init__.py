"""The parts of the policy for no-limit hold'em."""

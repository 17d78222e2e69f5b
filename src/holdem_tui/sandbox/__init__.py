"""Games to experiment with. Nothing played here is saved or counted.

A `Situation` is a moment of a game, as a file. `sandbox.Sandbox` plays one, with undo, rules that
reload, and the director's `orders`. `rule_tests` holds one to what it expects. `showing` finds one
that shows a change of rules, and `parting` sets its two outcomes side by side. `retry` plays a past
hand again.
"""

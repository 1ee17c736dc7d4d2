# The orrery command.

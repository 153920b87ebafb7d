; include audit/definitions.scm
(formal_parameters [(identifier) @parameter (assignment_pattern left: (identifier) @parameter) (rest_pattern (identifier) @parameter)])

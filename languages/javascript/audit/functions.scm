; include audit/definitions.scm
(formal_parameters [(identifier) @parameter (assignment_pattern left: (identifier) @parameter) (rest_pattern (identifier) @parameter)])
; A pattern without defaults is also the expression that puts its parts together again.
((formal_parameters [(object_pattern) (array_pattern)] @parameter) (#not-match? @parameter "="))

; include ecmascript.scm

(formal_parameters [(identifier) (object_pattern) (array_pattern) (rest_pattern)] @binding)
(formal_parameters (assignment_pattern left: (_) @binding))
(field_definition property: (_) @variable.name value: (_)? @variable.value) @variable

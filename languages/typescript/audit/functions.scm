; include ../javascript/audit/definitions.scm
(abstract_class_declaration name: (_) @owner) @class
(formal_parameters (_ pattern: [(identifier) @parameter (rest_pattern (identifier) @parameter)]))
((formal_parameters (_ pattern: [(object_pattern) (array_pattern)] @parameter)) (#not-match? @parameter "="))

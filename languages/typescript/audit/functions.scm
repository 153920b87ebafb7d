; include ../javascript/audit/definitions.scm
(abstract_class_declaration name: (_) @owner) @class
(formal_parameters (_ pattern: [(identifier) @parameter (rest_pattern (identifier) @parameter)]))

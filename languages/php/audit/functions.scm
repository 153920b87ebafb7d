(function_definition name: (_) @name parameters: (_) @parameters return_type: (_)? @type body: (_) @body)
(method_declaration name: (_) @name parameters: (_) @parameters return_type: (_)? @type body: (_) @body)
([(class_declaration name: (_) @owner) (trait_declaration name: (_) @owner)] @class)
(formal_parameters (_ name: (_) @parameter))

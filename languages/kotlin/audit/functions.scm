(function_declaration name: (_) @name (function_value_parameters) @parameters (function_body) @body) @function
(property_declaration (variable_declaration (identifier) @name) (getter (function_body) @body)) @function
([(class_declaration name: (_) @owner) (object_declaration name: (_) @owner)] @class)
(function_value_parameters (parameter . (identifier) @parameter))

(function_definition name: (_) @name) @body
(decorated_definition definition: (function_definition name: (_) @name)) @body
(class_definition name: (_) @owner) @class

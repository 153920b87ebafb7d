(function_declaration name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(function_expression name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(method_definition name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(_
  [(identifier) @name (property_identifier) @name (member_expression property: (_) @name)]
  .
  [
    (function_expression parameters: (_) @parameters body: (_) @body)
    (arrow_function [(formal_parameters) (identifier)] @parameters "=>" body: (_) @body)
  ] @function)
(class_declaration name: (_) @owner) @class
(class name: (_) @owner) @class
(arrow_function parameter: (_) @parameter)

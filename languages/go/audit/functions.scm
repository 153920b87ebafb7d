(function_declaration name: (_) @name parameters: (_) @parameters @declared result: (_)? @result body: (_) @body) @function
(method_declaration
  receiver: (parameter_list (parameter_declaration name: (_)? @this type: [(type_identifier) @owner (pointer_type (_) @owner)]))
  name: (_) @name parameters: (_) @parameters @declared result: (_)? @result body: (_) @body) @function
(function_declaration parameters: (parameter_list (_ name: (_) @parameter)))
(method_declaration parameters: (parameter_list (_ name: (_) @parameter)))

(method_declaration type: (_) @type name: (_) @name parameters: (_) @parameters body: (_) @body) @function
([
  (class_declaration name: (_) @owner)
  (record_declaration name: (_) @owner)
  (enum_declaration name: (_) @owner)
  (interface_declaration name: (_) @owner)
] @class)
(formal_parameter name: (_) @parameter)
(spread_parameter (variable_declarator name: (_) @parameter))

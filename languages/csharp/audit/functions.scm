(method_declaration returns: (_) @type name: (_) @name parameters: (_) @parameters body: (_) @code) @body
(property_declaration type: (_) @type name: (_) @name value: (arrow_expression_clause) @code) @body @property
(property_declaration type: (_) @type name: (_) @name
  accessors: (accessor_list (accessor_declaration name: "get" body: (_) @code) @body)) @function
([(class_declaration name: (_) @owner) (record_declaration name: (_) @owner)] @class)
(parameter_list (parameter name: (_) @parameter))
(parameter_list name: (_) @parameter)

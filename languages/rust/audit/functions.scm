(function_item name: (_) @name parameters: (_) @parameters @declared return_type: (_)? @type body: (_) @body)
(impl_item type: [(type_identifier) @owner (generic_type type: (_) @owner)]) @class
(parameters (parameter) @parameter)
(source_file
  (struct_item name: (_) @record !type_parameters body: (field_declaration_list (field_declaration name: (_) @field type: (_) @type))))

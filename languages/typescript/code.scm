; include ../javascript/ecmascript.scm

(type_identifier) @name
[(interface_body) (object_type)] @block
(abstract_class_declaration name: (_) @class.name body: (_) @class.body) @class
(interface_declaration name: (_) @class.name body: (_) @class.body) @class
(type_alias_declaration name: (_) @class.name value: (_) @class.body) @class
(required_parameter pattern: (_) @binding)
(optional_parameter pattern: (_) @binding)
(property_signature name: (_) @variable.name) @variable
(public_field_definition name: (_) @variable.name value: (_)? @variable.value) @variable

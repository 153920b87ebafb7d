(function_or_value_defn (function_declaration_left (identifier) @name) @parameters body: (_) @body)
; A function that declares its result's type may be parsed as a pattern.
(function_or_value_defn (value_declaration_left (identifier_pattern . (_) @name . (_))) @parameters body: (_) @body)
(method_or_prop_defn name: (property_or_ident instance: (_) @this method: (_) @name) "=" (_) @body) @parameters
(method_or_prop_defn name: (property_or_ident !instance (identifier) @name) "=" (_) @body) @parameters
(anon_type_defn (type_name) @owner) @class
(argument_patterns (long_identifier) @parameter)
(identifier_pattern . (_) @parameter)

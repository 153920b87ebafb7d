(function_or_value_defn (function_declaration_left (identifier) @name (argument_patterns) @parameters) body: (_) @body)
(method_or_prop_defn name: (property_or_ident instance: (_) @this method: (_) @name) "=" (_) @body) @parameters
(method_or_prop_defn name: (property_or_ident !instance (identifier) @name) "=" (_) @body) @parameters
(anon_type_defn (type_name) @owner) @class
(argument_patterns [(long_identifier) (identifier_pattern)] @parameter)
(argument_patterns (paren_pattern (identifier_pattern) @parameter))
(argument_patterns (typed_pattern . (identifier_pattern) @parameter))
(argument_patterns (paren_pattern (typed_pattern . (identifier_pattern) @parameter)))
(argument_patterns (paren_pattern (repeat_pattern [(identifier_pattern) @parameter (typed_pattern . (identifier_pattern) @parameter)])))
(method_or_prop_defn args: (identifier_pattern) @parameter)
(method_or_prop_defn args: (paren_pattern [(identifier_pattern) @parameter (typed_pattern . (identifier_pattern) @parameter)]))
(method_or_prop_defn args: (paren_pattern (repeat_pattern [(identifier_pattern) @parameter (typed_pattern . (identifier_pattern) @parameter)])))

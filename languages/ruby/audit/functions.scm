(method name: (_) @name) @body
(singleton_method name: (_) @name) @body
(call method: (identifier) @reader arguments: (argument_list (simple_symbol) @name) (#match? @reader "^attr_(reader|accessor)$")) @body
([(class name: [(constant) @owner (scope_resolution name: (_) @owner)]) (module name: (constant) @owner)] @class)

# frozen_string_literal: true

module Bunkai
  # What a loaded solution offers: its top-level methods, classes and modules.
  class Listing
    LIBRARIES = [__dir__, '<internal', *$LOAD_PATH.map(&:to_s), *Gem.path].freeze

    # The callable behind each entry's name.
    attr_reader :callables

    # Make it before the solution is loaded: what is there already is not the solution's.
    def initialize
      @callables = {}
      @earlier = ObjectSpace.each_object(Module).to_a
    end

    def entries
      top_level_functions + modules.flat_map { |mod| module_functions(mod) + classes(mod) }
    end

    private

    def top_level_functions
      main = TOPLEVEL_BINDING.receiver
      methods = method_names(Object).map { |name| main.method(name) }
      methods.select { |method| own?(method) }.map { |method| function(method.name.to_s, method) }
    end

    def method_names(mod)
      mod.instance_methods(false) + mod.private_instance_methods(false)
    end

    def modules
      (ObjectSpace.each_object(Module).to_a - @earlier).select { |mod| own_module?(mod) }.sort_by(&:name)
    end

    def own_module?(mod)
      return false unless Module.instance_method(:name).bind(mod).call&.match?(/\A[A-Z][\w:]*\z/)

      [mod, mod.singleton_class].any? { |owner| defines_own_methods?(owner) } ||
        (mod < Struct && !mod.name.include?('::'))
    end

    def defines_own_methods?(mod)
      method_names(mod).any? { |name| own?(mod.instance_method(name)) }
    end

    def own?(method)
      file = method.source_location&.first
      file&.end_with?('.rb') && !file.start_with?(*LIBRARIES)
    end

    def module_functions(mod)
      methods = mod.singleton_methods.map { |name| mod.method(name) }.select { |method| own?(method) }
      methods.map { |method| function("#{mod}.#{method.name}", method) }
    end

    def function(name, method)
      @callables[name] = method
      signature(name, method)
    end

    def classes(mod)
      methods = instance_methods(mod)
      return [mixin(mod).merge(methods: methods)] unless mod.is_a?(Class)

      @callables[mod.name] = ->(*arguments) { mod.send(:new, *arguments) }
      [signature(mod.name, mod.instance_method(:initialize)).merge(methods: methods)]
    end

    def mixin(mod)
      name = "Object.new.extend(#{mod})"
      @callables[name] = -> { Object.new.extend(mod) }
      { name: name, least: 0, most: 0, factory: true, property: true }
    end

    def instance_methods(mod)
      hidden = mod.private_instance_methods(false) - [:initialize]
      methods = (mod.public_instance_methods + hidden).map { |name| mod.instance_method(name) }
      methods.select { |method| own?(method) && method.owner != Object }.map do |method|
        signature(method.name, method).merge(hidden: hidden.include?(method.name))
      end
    end

    def signature(name, method)
      kinds = method.parameters.map(&:first)
      most = kinds.count(:req) + kinds.count(:opt) unless kinds.include?(:rest)
      { name: name, least: kinds.count(:req), most: most, property: kinds.empty? }
    end
  end
end

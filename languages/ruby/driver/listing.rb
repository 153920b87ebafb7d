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
      main = TOPLEVEL_BINDING.receiver
      names = Object.private_instance_methods(false) + Object.public_instance_methods(false)
      functions = names.map { |name| main.method(name) }.select { |method| own?(method) }
      functions.map { |method| function(method.name.to_s, method) } +
        modules.flat_map { |mod| module_functions(mod) + classes(mod) }
    end

    private

    def modules
      (ObjectSpace.each_object(Module).to_a - @earlier).select { |mod| own_module?(mod) }.sort_by(&:name)
    end

    def own_module?(mod)
      name = Module.instance_method(:name).bind_call(mod)
      name&.match?(/\A[A-Z][\w:]*\z/) && own_file?(Object.const_source_location(name)&.first)
    rescue NameError
      false
    end

    def own?(method) = own_file?(method.source_location&.first)

    def own_file?(file) = file&.end_with?('.rb') && !file.start_with?(*LIBRARIES)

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

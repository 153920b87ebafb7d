# frozen_string_literal: true

require_relative 'constructor'

module Bunkai
  # What a loaded solution offers: its top-level methods, classes, modules and constants.
  class Listing
    LIBRARIES = [__dir__, '<internal', *$LOAD_PATH.map(&:to_s), *Gem.path].freeze
    # Every entry carries a copy, and the listing must fit on one line.
    CLASSES_DESCRIBED = 8
    # A solution may be a method of its input, as in `4.to_roman`.
    EXTENDED = [Integer, String, Array].freeze

    # The callable behind each entry's name, and the constructor behind each class's.
    attr_reader :callables, :classes

    # Make it before the solution is loaded: what is there already is not the solution's.
    def initialize
      @callables = {}
      @classes = {}
      @earlier = ObjectSpace.each_object(Module).to_a
    end

    def entries
      all = top_level_functions + extensions + modules.flat_map { |mod| module_functions(mod) + [maker(mod)] }
      for_tests = { classes: classes.first(CLASSES_DESCRIBED).to_h.transform_values(&:description), readers: readers }
      all.map { |entry| entry.merge(for_tests) }
    end

    def constants
      @constants ||= [Object, *newcomers].flat_map { |mod| constants_of(mod) }.to_h
    end

    private

    def constants_of(mod)
      names = mod.constants(false).select { |name| own_file?(mod.const_source_location(name)&.first) }
      values = names.reject { |name| mod.autoload?(name) }.map { |name| [name, mod.const_get(name)] }
      values.reject { |_, value| value.is_a?(Module) }.map { |name, it| ["#{mod}::#{name}".sub(/\AObject::/, ''), it] }
    end

    # The fields that a test can read by name.
    def readers
      modules.flat_map { |mod| mod.respond_to?(:members) ? mod.members : attributes(mod) }.uniq
    end

    def attributes(mod)
      mod.public_instance_methods(false).select { |name| mod.instance_method(name).arity.zero? }
    end

    def top_level_functions
      main = TOPLEVEL_BINDING.receiver
      methods = method_names(Object).map { |name| main.method(name) }
      methods.select { |method| own?(method) }.map { |method| function(method.name.to_s, method) }
    end

    def extensions
      extended_methods.select { |it| own?(it) && it.arity.zero? && !(Object <= it.owner) }.map do |method|
        @callables[".#{method.name}"] = method.name.to_proc
        { name: ".#{method.name}", least: 1, most: 1 }
      end
    end

    def extended_methods
      EXTENDED.flat_map { |mod| mod.instance_methods.map { |name| mod.instance_method(name) } }
    end

    def method_names(mod)
      mod.instance_methods(false) + mod.private_instance_methods(false)
    end

    def modules
      @modules ||= newcomers.select { |mod| own_module?(mod) }
    end

    def newcomers
      @newcomers ||= (ObjectSpace.each_object(Module).to_a - @earlier).select { |mod| named?(mod) }.sort_by(&:name)
    end

    def named?(mod)
      Module.instance_method(:name).bind(mod).call&.match?(/\A[A-Z][\w:]*\z/)
    end

    def own_module?(mod)
      [mod, mod.singleton_class].any? { |owner| defines_own_methods?(owner) } ||
        (mod.respond_to?(:members) && own_file?(Object.const_source_location(mod.name)&.first))
    end

    def defines_own_methods?(mod)
      method_names(mod).any? { |name| own?(mod.instance_method(name)) }
    end

    def own?(method)
      own_file?(method.source_location&.first)
    end

    def own_file?(file)
      file&.match?(/\.rb\z/i) && !file.start_with?(*LIBRARIES)
    end

    def module_functions(mod)
      methods = mod.singleton_methods.map { |name| mod.method(name) }.select { |method| own?(method) }
      methods.map { |method| function("#{mod}.#{method.name}", method) }
    end

    def function(name, method)
      @callables[name] = method
      signature(name, method)
    end

    def maker(mod)
      methods = instance_methods(mod)
      return mixin(mod).merge(methods: methods) unless mod.is_a?(Class)

      @callables[mod.name] = ->(*arguments) { mod.send(:new, *arguments) }
      @classes[mod.name] = Constructor.new(mod)
      signature(mod.name, mod.instance_method(:initialize)).merge(methods: methods)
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

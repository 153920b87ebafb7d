# frozen_string_literal: true

module Bunkai
  # A value cannot be passed as it is.
  class Unfit < StandardError; end

  # Makes an object of one of the solution's classes from the fields of a record.
  class Constructor
    def initialize(type)
      @type = type
      parameters = type.instance_method(:initialize).parameters
      named = parameters.select { |kind, _| %i[req opt keyreq key].include?(kind) }
      @parameters = named.empty? && type.respond_to?(:members) ? members : named
    end

    def for?(name)
      bare(@type.name[/\w+\z/]) == bare(name)
    end

    # What a test to paste needs in order to call it.
    def description
      { parameters: names, least: required.size, keywords: keywords.any? }
    end

    # What the constructor does not take is set through the object's writers.
    def call(fields)
      given, left = match(fields)
      refuse(fields) unless complete?(given)
      made = @type.send(:new, *given.except(*keywords).values, **given.slice(*keywords))
      left.each { |name, value| made.public_send(writer(name) || refuse(fields), value) }
      made
    end

    private

    def members
      by_keyword = !(@type < Struct) || @type.inspect.include?('keyword_init: true')
      @type.members.map { |name| [by_keyword ? :keyreq : :req, name] }
    end

    # The values for the parameters, by name or else by position, and the fields that are left over.
    def match(fields)
      left = fields.transform_keys { |name| bare(name) }
      given = take_by_name(left)
      left.any? && names.size == fields.size ? [names.zip(fields.values).to_h, {}] : [given, left]
    end

    def take_by_name(fields)
      names.select { |name| fields.key?(bare(name)) }.to_h { |name| [name, fields.delete(bare(name))] }
    end

    # A gap among the positional arguments would shift those after it.
    def complete?(given)
      positional = given.keys - keywords
      (required - given.keys).empty? && positional == names.first(positional.size)
    end

    def writer(field)
      @type.public_instance_methods.find { |name| bare(name) == "#{field}=" }
    end

    def refuse(fields)
      raise Unfit, "cannot make #{@type} from #{fields.keys.join(', ')}"
    end

    def names
      @parameters.map(&:last)
    end

    def required
      names_of(:req, :keyreq)
    end

    def keywords
      names_of(:keyreq, :key)
    end

    def names_of(*kinds)
      @parameters.filter_map { |kind, name| name if kinds.include?(kind) }
    end

    def bare(name)
      name.to_s.delete('_').downcase
    end
  end
end

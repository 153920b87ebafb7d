# frozen_string_literal: true

require_relative 'constructor'

module Bunkai
  # Turns the tagged JSON of one request into the values that a solution takes. Equal tags are one object.
  class Arguments
    ANONYMOUS = Hash.new { |known, names| known[names] = Struct.new(*names.map(&:to_sym)) }

    def initialize(listing)
      @listing = listing
      @shared = {}
    end

    def built(given)
      case given
      when Array then given.map { |item| built(item) }
      when Hash then tagged(given)
      else given
      end
    end

    private

    def tagged(tag)
      return built(tag['pairs']).to_h if tag.key?('pairs')
      return built(tag['set']).to_set if tag.key?('set')
      return built(tag['tuple']) if tag.key?('tuple')
      return constant(tag['constant']) if tag.key?('constant')

      object(tag)
    end

    def object(tag)
      return record(tag) if tag['type']

      @shared[tag] ||= tag.key?('record') ? record(tag) : made(*tag['new'])
    end

    def constant(name)
      name.start_with?(':') ? name[1..].to_sym : found(@listing.constants, name)
    end

    def made(name, arguments)
      found(@listing.callables, name).call(*built(arguments))
    end

    def record(tag)
      fields = tag['record'].transform_values { |value| built(value) }
      own = tag['type'] && @listing.classes.each_value.find { |constructor| constructor.for?(tag['type']) }
      own ? own.call(fields) : ANONYMOUS[fields.keys].new(*fields.values)
    end

    def found(known, name)
      known.fetch(name) { raise Unfit, "there is no #{name}" }
    end
  end
end

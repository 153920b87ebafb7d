# frozen_string_literal: true

require 'json'
require 'set'
require_relative 'listing'
require_relative 'loader'

module Bunkai
  # Lists what a Ruby solution offers, and calls it. The protocol is in docs/check.md.
  class Driver
    MARK = "\n\x1ebunkai "
    DEEPEST_VALUE = 4
    KINDS = {
      SystemStackError => 'stack', NoMemoryError => 'memory', LoadError => 'missing',
      TypeError => 'mismatch', NoMethodError => 'mismatch', ArgumentError => 'mismatch'
    }.freeze

    def initialize(path)
      @path = path
      @requests = $stdin.dup
      @replies = $stdout
      @listing = Listing.new
      @made = {}
      $stdin.reopen(File::NULL)
    end

    def serve
      @skipped = Loader.run(@path)
      reply(entries: @listing.entries, skipped: @skipped)
      @requests.each_line { |request| reply(answer(JSON.parse(request))) }
    rescue SyntaxError => e
      reply(error: e.message)
    end

    private

    def reply(message)
      @replies.write("#{MARK}#{JSON.generate(message)}\n")
      @replies.flush
    end

    def answer(steps)
      { value: plain(call(steps)) }
    rescue StandardError, ScriptError, SystemExit, SystemStackError, NoMemoryError => e
      failure(e)
    end

    def call(steps)
      (entry, arguments), *messages = steps
      receiver = @listing.callables.fetch(entry).call(*built(arguments))
      messages.reduce(receiver) do |result, (name, values)|
        receiver = result if result.instance_of?(receiver.class)
        receiver.__send__(name, *built(values))
      end
    end

    def built(argument)
      case argument
      when Array then argument.map { |item| built(item) }
      when Hash then argument['pairs']&.to_h || (@made[argument] ||= object(argument))
      else argument
      end
    end

    def object(argument)
      fields = argument['record']
      fields ? Struct.new(*fields.keys.map(&:to_sym)).new(*fields.values) : call([argument['new']])
    end

    # The value as JSON can carry it. An object becomes its fields and its text.
    def plain(value, depth = 0)
      case value
      when nil, true, false, Integer then value
      when String, Symbol then value.to_s.scrub
      when Numeric then value.finite? ? value.to_f : value.to_s
      else composite(value, depth + 1) if depth < DEEPEST_VALUE
      end
    end

    def composite(value, depth)
      case value
      when Hash, Struct then value.to_h.transform_values { |item| plain(item, depth) }
      when Array, Set, Enumerator then value.to_a.map { |item| plain(item, depth) }
      else value.method(:to_s).owner == Kernel ? {} : { '(text)' => value.to_s }
      end
    end

    def message_of(error)
      place = Array(error.backtrace_locations).find { |location| location.path == @path }
      "#{error.class}: #{error.message[/.*/]}#{" (line #{place.lineno})" if place}"
    end

    def failure(error)
      message = message_of(error)
      if error.is_a?(NameError) && @skipped.any?(/\ALoadError/)
        { error: "#{message}, after #{@skipped.first}", kind: 'missing' }
      else
        { error: message, kind: KINDS.fetch(error.class, 'raised') }
      end
    end
  end
end

Bunkai::Driver.new(ARGV.shift).serve

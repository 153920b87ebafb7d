# frozen_string_literal: true

require 'json'
require 'set'
require_relative 'arguments'
require_relative 'listing'
require_relative 'loader'
require_relative 'results'

module Bunkai
  # Lists what a Ruby solution offers, and calls it. The protocol is in languages/DRIVERS.md.
  class Driver
    MARK = "\n\x1ebunkai "
    STATE = '(state)'
    KINDS = {
      SystemStackError => 'stack', NoMemoryError => 'memory', LoadError => 'missing',
      TypeError => 'mismatch', NoMethodError => 'mismatch'
    }.freeze
    # Ruby's own ArgumentErrors. A solution raises others on purpose, to refuse an input.
    WRONG_ARGUMENTS = /\A(wrong number of|(missing|unknown) keyword|comparison of|(invalid|bad) value for)/.freeze

    def initialize(path)
      @path = path
      @requests = $stdin.dup
      @replies = $stdout
      @listing = Listing.new
      $stdin.reopen(File::NULL)
    end

    def serve
      @skipped = Loader.run(@path)
      reply(entries: @listing.entries, skipped: @skipped, constants: @listing.constants.keys)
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
      wants_state = steps.last.first == STATE && steps.pop
      arguments = Arguments.new(@listing)
      calls = steps.map { |name, given| [name, arguments.built(given)] }
      result, receiver = Libraries.watch { call(calls) }
      { value: wants_state ? state(result, calls, receiver) : Results.plain(result) }
    rescue Exception => e # rubocop:disable Lint/RescueException -- a solution's own errors may descend from it
      failure(e)
    end

    # The last result, and the object that the calls were sent to.
    def call(calls)
      (entry, arguments), *messages = calls
      receiver = result = @listing.callables.fetch(entry) { raise Unfit, "there is no #{entry}" }.call(*arguments)
      messages.each do |name, values|
        result = receiver.__send__(name, *values)
        receiver = result if result.instance_of?(receiver.class)
      end
      [result, (receiver if messages.any? || @listing.classes.key?(entry))]
    end

    def state(result, calls, receiver)
      {
        '(value)' => Results.plain(result),
        '(arguments)' => calls.flat_map(&:last).map { |argument| Results.plain(argument) },
        '(object)' => Results.plain(receiver)
      }
    end

    def message_of(error)
      place = Array(error.backtrace_locations).find { |location| location.path == @path }
      "#{error.class}: #{error.message.scrub[/.*/]}#{" (line #{place.lineno})" if place}"
    end

    def failure(error)
      return { error: error.message, kind: 'unfit' } if error.is_a?(Unfit)

      message = message_of(error)
      if error.is_a?(NameError) && @skipped.any?(/\ALoadError/)
        { error: "#{message}, after #{@skipped.first}", kind: 'missing' }
      else
        { error: message, kind: kind_of(error) }
      end
    end

    def kind_of(error)
      return 'mismatch' if error.instance_of?(ArgumentError) && WRONG_ARGUMENTS.match?(error.message.scrub)

      KINDS.fetch(error.class, 'raised')
    end
  end
end

Bunkai::Driver.new(ARGV.shift).serve

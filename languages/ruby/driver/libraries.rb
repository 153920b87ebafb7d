# frozen_string_literal: true

require_relative 'listing'

module Bunkai
  # The libraries that a solution requires and that are not installed. Nothing stands in for them.
  module Libraries
    # Any other `require` may be one whose failure the author handles.
    PLAIN_REQUIRE = /\Arequire[ (]*['"][^'"]+['"][ )]*(#.*)?\s*\z/.freeze

    # With mathn, 1 / 2 is a half. So a division that leaves a remainder is a use of it.
    module WholeDivision
      def /(other)
        return super if !other.is_a?(Integer) || (self % other).zero?
        return super if caller_locations(1, 1).first.path.start_with?(*Listing::LIBRARIES)

        raise LoadError, Libraries.missing.grep(/mathn/).first
      end
    end

    def self.missing
      @missing ||= []
    end

    # Lets loading go on after the `require` at `place` has failed, or raises its error again.
    def self.go_without(name, error, place)
      raise error unless error.path == name && plain_require?(place)

      missing << "#{error.message[/.*/]}: install the gem that has it"
      Integer.prepend(WholeDivision) if name == 'mathn'
    end

    def self.plain_require?(place)
      File.file?(place.path) && PLAIN_REQUIRE.match?(File.readlines(place.path)[place.lineno - 1].to_s.scrub)
    end

    # Runs the block, and fails if it met an unknown name, even if the solution rescued that.
    def self.watch(&block)
      return yield if missing.empty?

      unknown = nil
      trace = TracePoint.new(:raise) { |it| unknown ||= it.raised_exception if use?(it.raised_exception) }
      begin
        trace.enable(&block)
      ensure
        raise unknown if unknown
      end
    end

    def self.use?(error)
      error.is_a?(NameError) || error.is_a?(LoadError)
    end
  end
end

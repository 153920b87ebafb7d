# frozen_string_literal: true

module Bunkai
  # Stands in for a test framework: any use of it is allowed, and does nothing.
  module Absent
    def const_missing(_name)
      Class.new.extend(Absent)
    end

    def method_missing(*)
      self
    end

    def respond_to_missing?(*)
      false
    end
  end

  # Loads a solution as its author left it: with its tests, its demo and its prompts.
  module Loader
    DECODED_SOURCE = 'source.txt'
    TEST_FRAMEWORKS = %r{\A(minitest|rspec|test/unit|rantly|simplecov|pry|byebug|(spec|test)_helper)}.freeze
    TEST_CONSTANTS = %i[Minitest MiniTest RSpec Test].freeze

    # Leaves out test frameworks, installed or not, since they would run the tests.
    module Lenient
      private

      def require(name)
        TEST_FRAMEWORKS.match?(name.to_s) || super
      end

      def gem(*)
        true
      end

      def describe(*)
        nil
      end
    end

    # Gives the reason why the file stopped early, if it did.
    def self.run(path)
      make_room_for(File.dirname(path))
      RubyVM::InstructionSequence.compile(File.read(DECODED_SOURCE), path, File.realpath(path)).eval
      []
    rescue SyntaxError
      raise
    rescue ScriptError, StandardError, SystemExit => e
      ["#{e.class}: #{e.message[/.*/]}"]
    end

    def self.make_room_for(folder)
      $LOAD_PATH.push(folder, File.join(folder, 'lib'), File.expand_path('../lib', folder))
      TEST_CONSTANTS.each { |name| Object.const_set(name, Module.new.extend(Absent)) }
      Object.prepend(Lenient)
    end
  end
end

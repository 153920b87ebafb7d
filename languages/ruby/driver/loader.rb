# frozen_string_literal: true

require_relative 'libraries'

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
        TEST_FRAMEWORKS.match?(name.to_s) || super(Loader.located(name))
      rescue LoadError => e
        Libraries.go_without(name, e, caller_locations.find { |place| place.path != __FILE__ })
        false
      end

      def at_exit(&block)
        return super unless Loader.own?(block)

        Loader.last_words.unshift(block).first
      end

      def gem(*)
        true
      end

      def describe(*)
        nil
      end
    end

    # A project's top file often requires all the others, which then do not require each other.
    module Siblings
      def const_missing(wanted)
        return super unless Loader.require_sibling(wanted)

        path = name.to_s.split('::')
        homes = path.size.downto(0).map { |depth| path.take(depth).reduce(Object, :const_get) }
        homes.find { |home| home.const_defined?(wanted) }&.const_get(wanted) || super
      end
    end

    def self.require_sibling(constant)
      file = File.join(@folder, "#{constant.to_s.gsub(/(?<=[a-z])(?=[A-Z])/, '_').downcase}.rb")
      file != @path && File.file?(file) && require(file)
    end

    # Gives the libraries that are missing, and the reason why the file stopped early, if it did.
    def self.run(path)
      @path = path
      make_room_for(File.dirname(path))
      RubyVM::InstructionSequence.compile(File.read(DECODED_SOURCE), path, File.realpath(path)).eval
      last_words.each(&:call)
      lacks
    rescue SyntaxError
      raise
    rescue ScriptError, StandardError, SystemExit => e
      lacks + ["#{e.class}: #{e.message[/.*/]}"]
    end

    def self.lacks
      Libraries.missing.map { |message| "LoadError: #{message}" }
    end

    # The blocks given to `at_exit`. Minitest runs its tests after them, so they are part of loading.
    def self.last_words
      @last_words ||= []
    end

    def self.own?(block)
      block&.source_location&.first&.start_with?(@folder)
    end

    # `require './lib/game'` counts from the folder in which the author ran Ruby.
    def self.located(name)
      return name unless name.to_s.start_with?('./', '../')

      paths = [@folder, File.dirname(@folder)].map { |folder| File.expand_path(name, folder) }
      paths.find { |path| File.file?(path) || File.file?("#{path}.rb") } || name
    end

    def self.make_room_for(folder)
      @folder = folder
      $LOAD_PATH.push(folder, File.join(folder, 'lib'), File.expand_path('../lib', folder), *folder[%r{.*/lib(?=/)}])
      TEST_CONSTANTS.each { |name| Object.const_set(name, Module.new.extend(Absent)) }
      Object.prepend(Lenient)
      Module.prepend(Siblings)
    end
  end
end

# frozen_string_literal: true

require 'json'
require 'set'
require_relative 'results'

module Bunkai
  # In an audit, reports the calls that tests make to a method, and answers them as bunkai replies.
  class Hook
    NAP = 0.00005
    NUMBERS = Array.new(1, 0)
    # The pieces of input that each object has been given.
    HISTORIES = {}.compare_by_identity
    # A method that is added to one of these has its receiver for an argument.
    VALUES = [Integer, String, Array].freeze

    def initialize(mailbox, role, answers:)
      @mailbox = mailbox
      @role = role
      @answers = answers
    end

    # `place` is what `self` was where the method was defined.
    def around(place, name)
      hook = self
      [place.is_a?(Module) ? place : Object, place.singleton_class].each do |owner|
        next unless (owner.instance_methods(false) + owner.private_instance_methods(false)).include?(name.to_sym)

        real = owner.instance_method(name)
        owner.define_method(name) do |*given, **named, &block|
          hook.call(self, given, named) { real.bind_call(self, *given, **named, &block) }
        end
      end
    end

    # The calls that a solution makes to itself are its own business.
    def call(receiver, given, named, &real)
      return yield if Thread.current[:bunkai_is_busy]

      given = [receiver, *given] if VALUES.include?(receiver.class)
      receiver = nil if receiver.is_a?(Module) || receiver.respond_to?(:assert) || receiver.respond_to?(:expect)
      exchange(report(receiver, given + named.values), { '(arguments)' => given, '(object)' => receiver }, &real)
    end

    private

    def report(receiver, given)
      calls = receiver ? HISTORIES[receiver] ||= [] : []
      calls << [@role, *Results.plain(given)] unless @role.empty?
      { answers: @answers, calls: calls, arguments: @role.empty? ? Results.plain(given) : [],
        object: (Results.plain(receiver) if @answers) }
    end

    def exchange(call, state, &real)
      state['(value)'], error = attempt(&real)
      reply = @answers || error ? ask(**call, after: Results.plain(state), failed: !error.nil?) : {}
      raise error if error && reply.empty?
      raise ArgumentError, reply['error'] if reply['error']

      obey(reply, state)
      state['(value)']
    end

    def attempt
      Thread.current[:bunkai_is_busy] = true
      [yield, nil]
    rescue StandardError, NotImplementedError => e
      [nil, e]
    ensure
      Thread.current[:bunkai_is_busy] = false
    end

    def obey(reply, state)
      changes = reply.key?('value') ? [[['(value)'], reply['value']]] : reply.fetch('changes', [])
      changes.each { |path, value| Changes.make(state, path, value) }
    rescue StandardError => e
      ask(misfit: e.message)
    end

    def ask(**call)
      name = "#{@mailbox}/#{Process.pid}_#{Thread.current.object_id}-#{NUMBERS[0] += 1}"
      File.write("#{name}.call", "#{JSON.generate(call)}\n")
      sleep NAP until File.exist?("#{name}.reply") || !File.exist?(@mailbox)
      JSON.parse(File.read("#{name}.reply", encoding: 'UTF-8')).tap { File.delete("#{name}.reply") }
    end
  end

  # Puts the values of a reply where they belong, in the types of those that were there.
  module Changes
    class << self
      def make(state, (*path, last), value)
        holder = path.reduce(state) { |whole, key| part_of(whole, key) }
        put(holder, last, like(part_of(holder, last), value))
      end

      private

      def indexed?(holder)
        [Array, Hash, Struct].any? { |kind| holder.is_a?(kind) }
      end

      def key_in(holder, key)
        holder.is_a?(Hash) && !holder.key?(key) ? key.to_sym : key
      end

      def part_of(holder, key)
        indexed?(holder) ? holder[key_in(holder, key)] : holder.instance_variable_get("@#{key}")
      end

      def put(holder, key, value)
        indexed?(holder) ? holder[key_in(holder, key)] = value : holder.instance_variable_set("@#{key}", value)
      end

      def like(old, new)
        case new
        when Array then new.map { |item| like(old.is_a?(Array) ? old.first : nil, item) }
        when Hash then tagged(old, new)
        when Numeric then number(old, new)
        else old.is_a?(Symbol) ? new.to_sym : new
        end
      end

      def number(old, new)
        return new.to_s.to_r if old.is_a?(Rational)

        old.class.name == 'BigDecimal' ? BigDecimal(new.to_s) : new # rubocop:disable Style/ClassEqualityComparison
      end

      def tagged(old, tag)
        return like(nil, tag['set']).to_set if tag['set']
        return like(old, tag['tuple']) if tag['tuple']

        filled(tag['pairs'] ? old.dup || {} : blank(old, tag['type']), tag['pairs'] || tag['record'])
      end

      def blank(old, type)
        (old&.class || Object.const_get(type)).allocate
      end

      def filled(made, fields)
        fields.each { |key, value| put(made, key, like(nil, value)) }
        made
      end
    end
  end
end

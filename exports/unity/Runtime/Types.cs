using System;
using System.Runtime.InteropServices;

namespace PeopleKit
{
    /// <summary>A call was refused, and changed nothing.</summary>
    public sealed class PeopleKitException : Exception
    {
        internal PeopleKitException(string message) : base(message) { }
    }

    /// <summary>Who moves the bodies: you, People Kit as in its preview, or nobody.</summary>
    public enum Bodies : uint { Engine, BuiltIn, Still }

    /// <summary>A mind chooses for itself, a player does what you say, and one who is absent is not there.</summary>
    public enum Role : uint { Mind, Player, Absent }

    public enum IntentKind : uint { Idle, Approach, Perform, Leave }

    /// <summary>More kinds may be added.</summary>
    public enum EventKind : uint
    {
        Choice, Begin, Act, Dropped, Leave, View, Feeling, Knock, Open, Arrive,
        WorkBegin, Work, WorkDropped, Change, Stuck, TaskDone, TaskFailed,
        Routine, Rumour, Town, Stance,
    }

    public enum Posture : uint { Standing, Sitting, Kneeling }

    public enum Feeling { Happiness, Sadness, Anger, Fear, Disgust, Surprise, Trust }

    /// <summary>One of a model's lists. Its asset is a Person's prefab or an action's clip, or null.</summary>
    public struct Entry
    {
        public string Id, Name, Asset;
    }

    public struct Individual
    {
        /// <summary>The prefab is null if the model gives their Person none.</summary>
        public string Id, Name, Person, Prefab;
        /// <summary>In metres a second.</summary>
        public double WalkingSpeed;
        public Role Role;
    }

    /// <summary>One individual, as another senses them.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Sense
    {
        readonly double metres;
        readonly int other;
        readonly byte sees, hears;

        public Sense(int other, double metres, bool sees = true, bool hears = true)
        {
            this.metres = metres;
            this.other = other;
            this.sees = sees ? (byte)1 : (byte)0;
            this.hears = hears ? (byte)1 : (byte)0;
        }
    }

    /// <summary>What a body should be doing now.</summary>
    public struct Intent
    {
        public IntentKind Kind;
        /// <summary>Whom they approach, address or leave, or else <see cref="World.Nobody"/>.</summary>
        public int Other;
        /// <summary>Null unless they approach or perform.</summary>
        public string Action, Clip;
        /// <summary>How near to the other they want to be, or how far off.</summary>
        public double Metres;
        /// <summary>The time at which an action will be done, or an approach given up.</summary>
        public double Ends;
    }

    /// <summary>Where someone is on the ground, in metres. In Unity, this y is z.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Body
    {
        public double X, Y;
        /// <summary>Degrees anticlockwise from +x.</summary>
        public double Facing;
        public double Speed;
        public Posture Posture;
    }

    /// <summary>Where one sees another. Each is from -1 to 1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct View
    {
        public double Affinity, Dominance;
    }

    /// <summary>Something that an individual could do.</summary>
    public struct Choice
    {
        public string Action;
        public int Target;
        public double Gain;
    }

    /// <summary>Something that happened.</summary>
    public struct Happening
    {
        public double Time;
        public EventKind Kind;
        /// <summary>Who did it, and to whom or else <see cref="World.Nobody"/>.</summary>
        public int Who, Other;
        /// <summary>Null unless an action was chosen, begun, done or dropped.</summary>
        public string Action, Clip;
    }
}

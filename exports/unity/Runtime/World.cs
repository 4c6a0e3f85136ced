using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static PeopleKit.Native;

namespace PeopleKit
{
    /// <summary>One run of a model, for one thread at a time. Individuals are numbered from 0.</summary>
    public sealed partial class World : SafeHandle
    {
        public const int Nobody = -1;

        static readonly byte[][] Feelings =
            Array.ConvertAll(Enum.GetNames(typeof(Feeling)), name => Bytes(name.ToLowerInvariant()));

        // The library's text never moves, so each is read once, and a frame makes no garbage.
        readonly Dictionary<long, string> texts = new Dictionary<long, string>();
        readonly List<Happening> events = new List<Happening>();

        World() : base(IntPtr.Zero, true) { }

        /// <summary>Starts with the individuals of a scene, or with nobody if that is null.</summary>
        public static World Start(Model model, string scene, ulong seed, Bodies bodies) =>
            Checked(pk_world_new(model, Bytes(scene), seed, bodies));

        /// <summary>Goes on exactly from what <see cref="Save"/> gave.</summary>
        public static World Restore(Model model, byte[] saved) =>
            Checked(pk_world_restore(model, saved, (UIntPtr)saved.Length));

        /// <summary>All that has changed since the start.</summary>
        public byte[] Save()
        {
            UIntPtr length;
            IntPtr saved = pk_world_save(this, out length);
            Check(saved != IntPtr.Zero);
            byte[] copy = Copy(saved, (int)length);
            GC.KeepAlive(this);
            return copy;
        }

        /// <summary>In seconds from the start, as of the last tick.</summary>
        public double Time => pk_time(this);

        /// <summary>How many individuals there are.</summary>
        public int Count => pk_count(this);

        /// <summary>Brings in a new individual of a Person. Built-in bodies allow none.</summary>
        public int Add(string id, string person)
        {
            int who;
            Check(pk_add(this, Bytes(id), Bytes(person), out who));
            return who;
        }

        public int Find(string id)
        {
            int who;
            Check(pk_find(this, Bytes(id), out who));
            return who;
        }

        public void SetRole(int who, Role role) => Check(pk_set_role(this, who, role));

        /// <summary>With your own bodies, says that someone senses the first so many of these.</summary>
        public void Sense(int who, Sense[] others, int count)
        {
            if (count < 0 || count > others.Length) throw new ArgumentOutOfRangeException(nameof(count));
            Check(pk_sense(this, who, others, (UIntPtr)count));
        }

        /// <summary>With built-in bodies, stands someone on a spot, as when the player has moved.</summary>
        public void Place(int who, double x, double y, double facing) => Check(pk_place(this, who, x, y, facing));

        /// <summary>Has someone set about an action, in place of whatever they were doing.</summary>
        public void Perform(int actor, string action, int target) =>
            Check(pk_perform(this, actor, Bytes(action), target));

        /// <summary>Says that someone has just done an action. It takes effect at once.</summary>
        public void Report(int actor, string action, int target) =>
            Check(pk_report(this, actor, Bytes(action), target));

        /// <summary>Lets time pass, and returns what has happened. The list is reused by the next call.</summary>
        public IReadOnlyList<Happening> Advance(double seconds)
        {
            Check(pk_advance(this, seconds));
            events.Clear();
            for (int index = 0, count = pk_event_count(this); index < count; index++)
            {
                RawEvent raw;
                Check(pk_event(this, index, out raw));
                events.Add(new Happening
                {
                    Time = raw.Time, Kind = raw.Kind, Who = raw.Who, Other = raw.Other,
                    Action = Known(raw.Action), Clip = Known(raw.Clip),
                });
            }
            return events;
        }

        /// <summary>The event at this place in that list, with all its figures and its cause.</summary>
        public string EventAsJson(int index)
        {
            string json = Text(pk_event_json(this, index));
            GC.KeepAlive(this);
            Check(json != null);
            return json;
        }

        public Individual Individual(int who)
        {
            RawIndividual raw;
            Check(pk_individual(this, who, out raw));
            return new Individual
            {
                Id = Known(raw.Id), Name = Known(raw.Name), Person = Known(raw.Person), Prefab = Known(raw.Prefab),
                WalkingSpeed = raw.Speed, Role = raw.Role,
            };
        }

        public Intent Intent(int who)
        {
            RawIntent raw;
            Check(pk_intent(this, who, out raw));
            return new Intent
            {
                Kind = raw.Kind, Other = raw.Other, Action = Known(raw.Action), Clip = Known(raw.Clip),
                Metres = raw.Metres, Ends = raw.Ends,
            };
        }

        /// <summary>Where a built-in body is now, or else where the scene starts someone.</summary>
        public Body Body(int who)
        {
            Body body;
            Check(pk_body(this, who, out body));
            return body;
        }

        public View View(int who, int other)
        {
            View view;
            Check(pk_view(this, who, other, out view));
            return view;
        }

        /// <summary>From 0 to 10. Only trust needs an other.</summary>
        public double Feeling(int who, Feeling feeling, int other = Nobody)
        {
            double value;
            Check(pk_feeling(this, who, Feelings[(int)feeling], other, out value));
            return value;
        }

        /// <summary>What someone could gain by acting now, best first.</summary>
        public Choice[] Options(int who, int most = 24)
        {
            var raw = new RawChoice[most];
            UIntPtr count;
            Check(pk_options(this, who, raw, (UIntPtr)most, out count));
            Array.Resize(ref raw, Math.Min(most, (int)count));
            return Array.ConvertAll(
                raw, one => new Choice { Action = Known(one.Action), Target = one.Target, Gain = one.Gain });
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            pk_world_free(handle);
            return true;
        }

        string Known(IntPtr pointer)
        {
            string text;
            if (!texts.TryGetValue((long)pointer, out text)) texts[(long)pointer] = text = Text(pointer);
            GC.KeepAlive(this);
            return text;
        }
    }
}

using System;
using static PeopleKit.Native;

namespace PeopleKit
{
    /// <summary>One thing, as it truly is now.</summary>
    public struct Thing
    {
        /// <summary>It keeps this through every change, and no other is ever given it.</summary>
        public int Number;
        /// <summary>The id of its kind, and what the preview calls that.</summary>
        public string Item, Name;
        /// <summary>In metres. One that is held has the place of its holder.</summary>
        public double X, Y, Height;
        /// <summary>The thing that it is in or on, who carries it, and whose it is. Each may be <see cref="World.Nobody"/>.</summary>
        public int Inside, Bearer, Owner;
    }

    // Each handling has someone with a built-in body walk there and do it. It throws if it could not be done
    // even by someone who stood there. Events tell what comes of it.
    public sealed partial class World
    {
        public Thing[] Things()
        {
            UIntPtr count;
            Check(pk_things(this, null, UIntPtr.Zero, out count));
            var all = new RawThing[(int)count];
            Check(pk_things(this, all, count, out count));
            return Array.ConvertAll(all, raw => new Thing
            {
                Number = raw.Number, Item = Known(raw.Item), Name = Known(raw.Name), X = raw.X, Y = raw.Y,
                Height = raw.Height, Inside = raw.Inside, Bearer = raw.Bearer, Owner = raw.Owner,
            });
        }

        /// <summary>From wherever it is, someone's hands too.</summary>
        public void Take(int who, int thing) => Handle(who, Verb.Take, thing);

        /// <summary>From their hands, or out of a container.</summary>
        public void Drop(int who, int thing) => Handle(who, Verb.Drop, thing);

        public void Store(int who, int thing, int container) => Handle(who, Verb.Store, thing, container);

        public void Give(int who, int thing, int other) => Handle(who, Verb.Give, thing, other);

        /// <summary>With a thing to offer, it is a trade.</summary>
        public void Ask(int who, string item, int other, int offer = Nobody) => Handle(who, Verb.Ask, offer, other, item);

        public void Process(int who, string process, int at = Nobody) => Handle(who, Verb.Process, at, Nobody, process);

        public void Look(int who, int thing) => Handle(who, Verb.Look, thing);

        public void StopHandling(int who) => Handle(who, Verb.Stop, Nobody);

        /// <summary>Gives someone a task, after those that they have.</summary>
        public void Assign(int who, string task) => Check(pk_assign(this, who, Bytes(task)));

        /// <summary>Each of someone's tasks with its steps, as they see them now.</summary>
        public string TasksAsJson(int who)
        {
            string json = Text(pk_tasks_json(this, who));
            GC.KeepAlive(this);
            Check(json != null);
            return json;
        }

        void Handle(int who, Verb verb, int thing, int other = Nobody, string id = null) =>
            Check(pk_handle(this, who, verb, thing, other, Bytes(id)));
    }
}

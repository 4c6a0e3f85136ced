### People Kit in Arabic. This translation is model-written and unreviewed.
### The chooser- messages are single words, because the built-in file dialog cannot order several.

## This language

language-name = العربية
language-credit = ترجمة كتبها نموذج لغوي ولم تُراجَع
language = اللغة
language-add = إضافة لغة…
language-bad-code = يجب أن يحمل ملف الترجمة رمز لغته، مثل sw.ftl.
language-malformed = هذه ليست صيغة Fluent صحيحة. تُكتب كل رسالة بمفتاح ثم علامة = ثم النص.
language-unnamed = تحتاج الترجمة إلى الرسالة «language-name».

## The field's words

anyone = أيّ شخص
affinity = المودّة
dominance = الهيمنة
weight = الوزن
goal = الهدف
position = الموقع
tactics = الأساليب
strategies = الخطط
happiness = الفرح
sadness = الحزن
anger = الغضب
fear = الخوف
disgust = الاشمئزاز
surprise = الدهشة
trust = الثقة
kind-of = نوع من
note = ملاحظة
photo = صورة
look = المظهر
share = الحصة

## Pieces that other messages are built from

verbatim = { $words }
sentence = { $words }.
quoted = «{ $words }»
part-choice = { $part }: { $choice }
part-colour = { $part } { $number }
view-of = { $person } ← { $other }
list-separator = ،{" "}
stepper-more = زيادة: { $words }
stepper-less = إنقاص: { $words }
list-of = { $more ->
        [0] { $names }
       *[other] { $names } وغيرها ({ $more })
    }
count-informants = { $informants ->
        [one] مُجيب واحد
        [two] مُجيبان
        [few] { $informants } مُجيبين
        [many] { $informants } مُجيبًا
       *[other] { $informants } مُجيب
    }
count-questions = { $questions ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $questions } أسئلة
        [many] { $questions } سؤالًا
       *[other] { $questions } سؤال
    }

## Ready-made actions, by their ids

action-greet = التحية
action-welcome = الترحيب
action-shake-hands = المصافحة
action-offer-help = عرض المساعدة
action-give-a-gift = تقديم هدية
action-thank = الشكر
action-praise = المدح
action-joke = المزاح
action-comfort = المواساة
action-chat = الدردشة
action-bow = الانحناء
action-ask-for-help = طلب المساعدة
action-apologise = الاعتذار
action-give-way = التنازل
action-advise = النصح
action-summon = الاستدعاء
action-give-an-order = إصدار أمر
action-boast = التفاخر
action-complain = الشكوى
action-refuse = الرفض
action-turn-away = الإعراض
action-dismiss = الطرد
action-threaten = التهديد
action-shove = الدفع
action-strike = الضرب

## Gestures, by their names in gestures.json

gesture-wave = تلويح
gesture-offer = مدّ اليدين
gesture-hand-on-heart = يد على القلب
gesture-open-arms = فتح الذراعين
gesture-bow = انحناء
gesture-plead = توسّل
gesture-talk = حديث
gesture-point = إشارة
gesture-shrug = هزّ الكتفين
gesture-cross-arms = تكتيف
gesture-turn-away = إدارة الظهر
gesture-shake-hands = مصافحة
gesture-present = تقديم
gesture-clap = تصفيق
gesture-laugh = ضحك
gesture-pat = تربيت
gesture-hang-head = إطراق
gesture-hands-up = رفع اليدين
gesture-raise-finger = رفع اليد
gesture-beckon = مناداة
gesture-hands-on-hips = تخصّر
gesture-wave-away = صرف باليد
gesture-shove = دفع
gesture-strike = ضربة
gesture-shake-fist = هزّ القبضة

## Ready-made goals

preset-win-over = كسب ودّهم
preset-equals = الصداقة والندّية
preset-follow = اتّباعهم
preset-look-after = رعايتهم
preset-keep-down = إبقاؤهم خاضعين
preset-get-free = التحرّر منهم
preset-keep-distance = الابتعاد عنهم
preset-none = لا أريد منهم شيئًا

## Looks. Each choice is look-PART-CHOICE, as the model file spells them

age = العمر
build = البنية
skin = البشرة
hair = الشعر
hair-colour = لون الشعر
beard = اللحية
headwear = غطاء الرأس
headwear-colour = لون الغطاء
clothes = اللباس
clothes-colour = لون اللباس
trousers-colour = السروال
look-age-child = طفل
look-age-youth = شاب
look-age-adult = بالغ
look-age-elder = مسنّ
look-build-slight = نحيلة
look-build-medium = متوسطة
look-build-broad = عريضة
look-hair-bald = أصلع
look-hair-short = قصير
look-hair-parted = مفروق
look-hair-curly = مجعّد
look-hair-bob = حتى الذقن
look-hair-long = طويل
look-hair-bun = معقوص
look-beard-none = بلا لحية
look-beard-moustache = شارب
look-beard-goatee = سكسوكة
look-beard-full = كاملة
look-headwear-none = بلا غطاء
look-headwear-cap = طاقية
look-headwear-fez = طربوش
look-headwear-turban = عمامة
look-headwear-headscarf = حجاب
look-headwear-helmet = خوذة
look-headwear-hat = قبعة
look-headwear-peaked-cap = قبعة رسمية
look-clothes-shirt = قميص
look-clothes-jacket = سترة
look-clothes-tunic = قميص طويل
look-clothes-dress = فستان
look-clothes-robe = جلباب

## What can be wrong with a model

unstorable-character = يحتوي النص على محرف التحكم { $code } الذي لا يمكن حفظه في نموذج. احذفه.
empty-id = لا يجوز أن يكون المعرّف فارغًا.
duplicate-id = المعرّف «{ $id }» مستعمل مرتين.
polygon-too-small = يحتاج المضلّع إلى ثلاث زوايا على الأقل، وعدد زوايا هذا { $count }.
too-many-individuals = أقصى عدد للأفراد في المشهد هو { $limit }.
too-many-persons = أقصى عدد للشخصيات في النموذج هو { $limit }.
out-of-range = قيمة { $name } هي { $value }، ويجب أن تقع بين {"\u200E"}{ $low } و{"\u200E"}{ $high }.
root-has-parent = الشخصية «default» أصل كل الشخصيات، فلا ترث من غيرها.
root-stays = يرث الجميع من هذه الشخصية، فلا يمكن حذفها.
empty-scene = لا أحد في المشهد «{ $scene }».
unknown-person = لا توجد شخصية «{ $id }».
unknown-action = لا يوجد فعل «{ $id }».
unknown-scene = لا يوجد مشهد «{ $id }».
not-whole = قيمة { $name } هي { $value }، ويجب أن تكون عددًا صحيحًا.
chain-too-long = لا يجوز أن يتبع أولَ السلسلة أكثر من { $limit } أفعال.
strategy-hides-others = هذه الخطة بلا شرط، فلا تُتّبع الخطط التي بعدها أبدًا.
action-in-condition = لا يمكن حذف «{ $action }» ما دام مذكورًا في شرط. أزله أولًا من الشرط في { $place }.
unknown-dial = ليس في النموذج قيمة «{ $path }». اذكر إعدادًا، أو PERSON/TRAIT، أو PERSON/OTHER/affinity أو dominance أو weight، أو PERSON/OTHER/ACTION/affinity أو dominance.
idle-like = معاملة «{ $other }» مثل «{ $like }» تؤدي مباشرة إلى «default».
own-ancestor = الشخصية «{ $id }» ترث من نفسها: سلسلة أصولها تدور في حلقة.
parent-makes-circle = لا يمكن جعل { $person } نوعًا من { $parent }، لأن الثاني يرث من الأول.
like-makes-circle = لا يمكن معاملة { $other } مثل { $like }، لأن الثاني يُعامَل مثل الأول، فتنشأ حلقة.
bad-media-path = يجب أن تكون الصورة «{ $path }» ملف JPEG أو PNG داخل مجلد النموذج.
remedy-create = إنشاء «{ $id }»
remedy-detach = فصلها عن أصلها

## Files

fault-at-line = { $file }، السطر { $line }: { $cause }
fault-in-file = { $file }: { $cause }
cannot-read = تعذّرت القراءة. { $cause }
cannot-write = تعذّرت الكتابة، فلم يتغيّر شيء. { $cause }
io-not-found = لا يوجد ملف أو مجلد بهذا الاسم.
io-denied = الملف محميّ، أو ليس لديك إذن.
io-folder = هذا مجلد وليس ملفًا.
io-full = القرص ممتلئ.
io-too-large = حجمه يتجاوز الحدّ البالغ { $limit } ميغابايت.
io-other = يقول النظام: { $cause }.
too-large-to-write = سيتجاوز حجمه الحدّ البالغ { $limit } ميغابايت، ولن يمكن فتحه من جديد.
bad-encoding = النص ليس بترميز { $encoding } صحيح. احفظ الملف بترميز UTF-8 (وفي برامج الجداول بصيغة «CSV UTF-8»).
file-empty = الملف فارغ.
unknown-export-format = يجب أن ينتهي اسم الملف بأحد هذه: { $known }.
exported = كُتب الملف { $file }.
output-is-input = هذا الملف من المدخلات وسيضيع. اختر اسمًا آخر.
photo-unreadable = ليست صورة JPEG أو PNG يمكن قراءتها: { $cause }

## XML and the model file

xml-entities = يعرّف الملف كيانات DTD، وهذا غير مسموح.
xml-after-end = يوجد محتوى بعد نهاية المستند.
xml-not-xml = هذا ليس ملف XML، فلا يمكن أن يكون نموذجًا.
xml-too-deep = تداخل العناصر أعمق من الحدّ البالغ { $limit } مستوى.
xml-cut-off = ينتهي الملف قبل إغلاق العنصر «{ $name }» المفتوح في السطر { $line }. ربما اقتُطع.
xml-ampersand = يجب أن تبدأ العلامة & مرجعًا معروفًا. لكتابة العلامة نفسها استعمل {"\u2066"}&amp;{"\u2069"}
xml-mismatch = وُجد إغلاق «{ $found }» حيث يُنتظر إغلاق «{ $expected }».
xml-attribute = إحدى السمات مكررة، أو قيمتها ليست بين علامتي اقتباس.
xml-unclosed-tag = يبدأ هنا وسم أو اقتباس أو تعليق ولا يُغلق.
xml-malformed = صيغة XML غير سليمة: { $cause }.
no-model-inside = لا يحتوي مستند «{ $root }» هذا على نموذج People Kit.
newer-version = الملف بالإصدار { $version } من الصيغة، وهو من نسخة أحدث. حدّث البرنامج لفتحه.
comments-not-kept = لا تبقى تعليقات XML عند حفظ النموذج، أما الملاحظات فتبقى.
element-twice = لا يجوز هنا إلا عنصر «{ $name }» واحد.
element-unknown = لا يمكن أن يحتوي العنصر «{ $element }» على «{ $name }».
attribute-missing = يحتاج العنصر «{ $element }» إلى السمة «{ $name }».
attribute-unknown = ليس للعنصر «{ $element }» سمة «{ $name }».
stray-text = لا يمكن أن يحتوي العنصر «{ $element }» على النص «{ $text }».
relationship-twice = للشخصية «{ $person }» علاقة ثانية مع «{ $other }».
tactic-twice = في هذه العلاقة أسلوب ثانٍ للفعل «{ $action }».
one-bound = يحتاج <if> إلى أحد at-least و at-most. لمدى بين عددين اكتب اثنين.
bad-value = قيمة { $name } هي «{ $value }»، والمطلوب { $expected }.
expected-id = معرّف
expected-number = عدد، مثل 0.25
expected-numbers = أعداد تفصلها مسافات، عددها { $count }
expected-count = عدد صحيح غير سالب
expected-points = أزواج من الأعداد، مثل {"\u2066"}0,0 0.5,0 0,0.5{"\u2069"}
expected-colour = لون، مثل {"\u2066"}#c8553d{"\u2069"}
expected-one-of = واحد من: { $choices }
expected-field = إحدى القيم affinity أو dominance أو goal، أو response مع فعل

## Tables of answers

scale-backwards = يجب أن يكون أدنى السلّم أقل من أعلاه.
scale-form = اكتب أدنى السلّم وأعلاه وبينهما نقطتان، مثل 1:5.
folder-no-tables = لا يحتوي المجلد على مقابلة ولا على جدول.
table-bad-workbook = ليس مصنّف XLSX مقروءًا. إن كان من نوع آخر أو محميًا بكلمة مرور فاحفظه بصيغة XLSX دونها، أو بصيغة «CSV UTF-8».
table-which-sheet = ليس واضحًا أي ورقة تحوي الإجابات. حدّد واحدة بالخيار --sheet: { $sheets }.
table-unknown-encoding = النص ليس بترميز UTF-8 ولا UTF-16 ولا بالترميز الغربي، ويتعذّر تحديد ترميزه. احفظ الملف بصيغة «CSV UTF-8».
table-not-graphml = هذا ليس ملف GraphML.
table-person-missing = لا يوجد عمود عنوانه «person». حدّد عمود الجماعة بالخيار --column person=HEADER، أو سمِّ جماعة الجميع بالخيار --as. العناوين هي: { $headers }.
table-rating-unnamed = حدّد عمّن التقديرات في العمود «{ $header }».
mapping-malformed = هذا ليس ملف مطابقة محفوظًا: { $cause }.
table-no-answers = لا يحتوي أي صف تحت هذه العناوين على إجابة.
table-no-such-header = لا يوجد عمود عنوانه «{ $header }». العناوين هي: { $headers }.
table-header-twice = عمودان عنوانهما «{ $header }». غيّر اسم أحدهما.
table-column-missing = لا يوجد عمود عنوانه «{ $column }». حدّد العمود المقصود. العناوين هي: { $headers }.
table-ragged = عدد خلايا الصف { $found }، وعدد العناوين { $expected }.
table-open-quote = علامة اقتباس في هذا الصف لا تُغلق، فتضمّ الصفوف التي تحته.
table-cell-empty = خلية «{ $header }» فارغة.
table-not-a-number = القيمة «{ $value }» تحت «{ $header }» ليست عددًا. اترك الخلية فارغة إن لم تكن هناك إجابة.
table-off-scale = القيمة { $value } تحت «{ $header }» خارج السلّم من {"\u200E"}{ $low } إلى {"\u200E"}{ $high }. صحّحها، أو حدّد السلّم المستعمل.
table-bad-measure = المقياس هو «{ $value }»، والمطلوب position أو goal أو response.
table-response-without-action = تحتاج الاستجابة إلى فعل.
table-action-not-response = يذكر الصف فعلًا، فيجب أن يكون مقياسه response وليس «{ $measure }».

## Comparing informants

cancelled = أُلغي الأمر، ولم يتغيّر شيء.
too-many-informants = عدد المُجيبين عن «{ $person }» يتجاوز الحدّ البالغ { $limit }.
too-few-informants = يلزم لذلك { $least } مُجيبين. استُعملت متوسطاتهم.
too-few-shared = أغلب الأزواج تشترك في أقل من { $least } أسئلة. استُعملت متوسطاتهم.
verdict-one = { $person }: يتكلّمون بصوت واحد
verdict-split = { $person }: لا يتكلّمون بصوت واحد
verdict-too-few = { $person }: العدد لا يكفي للحكم
verdict-kept = { $person }: أُبقوا جماعة واحدة
verdict-cut = { $person }: الأنماط بحسب قطعك { $count }
verdict-one-body = يختلف المحتسَبون، وعددهم { $informants }، بالتدريج دون فجوة واضحة، فاستُعمل متوسطهم.
verdict-kept-body = تُظهر الإجابات أكثر من نمط. استُعمل متوسطهم، وقد لا يصف أحدًا ممّن سُئلوا.
verdict-contrast = { $question }: يقول { $many } منهم «{ $most }»، ويقول { $few } «{ $some }».
verdict-no-difference = فرع من { $count } لا يختلف عن الأكبر بأكثر من المصادفة.
verdict-chance = قد تبدو جماعة واحدة متدرّجة الآراء منقسمة هكذا في نحو دراسة من كل { $studies }.
verdict-chance-tiny = قد تبدو جماعة واحدة متدرّجة الآراء منقسمة هكذا في أقل من دراسة من كل { $studies }.
verdict-small = قد تخفى أقلية في عدد قليل كهذا.
verdict-found = عدد الأنماط بحسب الأدلة وحدها: { $count }.
warning-interviewer = انتبه: الأنماط مرتبطة بمن سأل ({ $attribute }). قد يكون مصدرها الباحث لا الناس.
warning-way = انتبه: الأنماط مرتبطة بطريقة الإجابة ({ $attribute }). قد يكون مصدرها المنهج لا الناس.
aside-random = مستبعد: إجاباته بلا نسق
aside-unvarying = مستبعد: إجابة واحدة لكل شيء
aside-excluded = استثناه الباحث
stability-high = ثابت ({ $value })
stability-fair = أفراده محلّ شك ({ $value })
stability-low = لا يُعوَّل عليه ({ $value })
consensus-strong = نسبة القيم الذاتية { $ratio }. عند 3 فأكثر يشتركون إلى حدّ كبير في الإجابات، وإن خالفت أقلية في بعضها.
consensus-weak = نسبة القيم الذاتية { $ratio }. دون 3 لا يشتركون بوضوح في الإجابات.
association-notable = مرتبط بالأنماط ({ $chance })
association-none = لا ارتباط واضح ({ $chance })
association-typical = { $name }: «{ $value }» لدى { $count } من { $all }
need = { $name }، عن { $question }: أجاب { $informants }. اسأل نحو { $more } آخرين.
lookalike = يبدو «{ $other }» تهجئة أخرى للاسم «{ $one }».
linkage-ward = ربط وارد
linkage-average = الربط المتوسط
linkage-complete = الربط الكامل
type-angry = { $person } (غضب)
type-aloof = { $person } (جفاء)
type-friendly = { $person } (مودّة)
type-proud = { $person } (اعتزاز)
type-ambitious = { $person } (تحدٍّ)
type-deferential = { $person } (إذعان)
type-touchy = { $person } (حساسية)
type-forgiving = { $person } (تسامح)
type-unshaken = { $person } (ثبات)
type-timid = { $person } (تهيّب)
type-toward = { $name } تجاه { $other }
type-numbered = { $person }، النمط { $number }
type-lapsed = لم يعد «{ $name }» نمطًا في الإجابات. حُذف، أو أُبقي بلا حصة إن كان قد بُني عليه.

## Everywhere in the app

product = People Kit
window-title = { $name } – People Kit
ok = حسنًا
cancel = إلغاء
reset = استعادة
reset-field = استعادة: { $field }
search = بحث
name = الاسم
nothing-found = لا نتائج
edit-refused = هذا غير ممكن

## Commands

menu = القائمة
model-name = اسم النموذج
command-new = نموذج جديد
command-open = فتح…
command-save = حفظ
command-save-as = حفظ باسم…
command-import = استيراد إجابات…
command-bring-in = جلب من نموذج آخر…
command-merge = دمج نسخة زميل…
command-guide = عرض الدليل
command-theme = فاتح أو داكن
command-close = شاشة البداية
command-quit = خروج
command-undo = تراجع
command-redo = إعادة
command-hint = { $label } ({ $keys })
workspace-model = النموذج
workspace-interview = المقابلة
workspace-analyse = التحليل
workspace-preview = المعاينة
workspace-export = التصدير

## The start screen and the bars

start-pitch = ابنِ محاكاة لمجتمع انطلاقًا من نظرة أفراده بعضهم إلى بعض.
start-samples = ابدأ بمثال
start-samples-note = الأمثلة متخيَّلة، وقيمها توضيحية كتبها نموذج آلي وليست بيانات ميدانية.
start-recent = الملفات الأخيرة
start-no-recent = ستظهر هنا النماذج التي تفتحها أو تحفظها.
untitled = بلا عنوان
state-never-saved = لم يُحفظ بعد
state-changed = معدَّل
state-saved = محفوظ
status-problems = { $count ->
        [0] لا مشكلات
       *[other] المشكلات: { $count }
    }
status-people = الشخصيات: { $count }

## The guide

guide-step = { $step } من { $steps }
guide-people = أضف تحت «الشخصيات» أصناف الناس في مجتمعك، وانقر إحداها لترى بعينيها.
guide-map = اسحب كل وجه إلى موضعه: يمينًا للحب، ويسارًا للكره، وإلى الأعلى لصاحب السلطة.
guide-goal = حدّد تحت «الهدف» أين يريدون أن يكون ذلك الشخص. يظهر ذلك على الخريطة بلون كهرماني.
guide-tactics = حدّد تحت «الأساليب» ما قد يفعلونه، واسحب السهم لتبيّن أثر الفعل.
guide-preview = ثم شاهدهم في «المعاينة». يمكنك التراجع عن أي شيء، فجرّب بحرية.
guide-next = التالي
guide-skip = تخطّي الدليل
guide-done = تمّ

## Opening and saving

job-reading = قراءة الملف
job-writing = كتابة الملف
job-comparing = مقارنة المُجيبين
job-failed = توقّف العمل بسبب خلل في البرنامج. نموذجك لم يتغيّر.
choose-model = فتح نموذج
choose-answers = اختيار جدول إجابات
choose-photo = اختيار صورة
choose-save = حفظ النموذج
choose-export = تصدير النموذج
cannot-open-title = تعذّر فتح الملف
cannot-save-title = لم يُكتب الملف
unsaved-title = أتحفظ التعديلات على { $name }؟
unsaved-body = إن لم تفعل فستضيع.
unsaved-save = حفظ التعديلات
unsaved-discard = تجاهل التعديلات
changed-title = تغيّر الملف
changed-body = كتب برنامج آخر في { $file } بعد أن فتحته. استبداله يُضيع تلك التغييرات.
changed-copy = حفظ باسم آخر…
replace-title = أتستبدل الملف؟
replace-body = الملف { $file } موجود.
autosave-failed = لا تُحفظ نسخة احتياطية من عملك. { $cause }
autosave-off = لا نسخة احتياطية، حمايةً للدراسة. احفظ عملك.
recovery-title = أتستعيد عملك غير المحفوظ؟
recovery-body = توقّف البرنامج وفي { $name } تعديلات لم تُحفظ. عدد شخصياته: { $count }.
recovery-damaged = تعذّرت استعادة عمل غير محفوظ
recovery-recover = استعادة العمل
recovery-discard = حذفه
recovery-later = لاحقًا
chooser-open = فتح
chooser-save = احفظ
chooser-replace = استبدال
chooser-exists = موجود
chooser-places = الأماكن
chooser-devices = الأقراص
chooser-removable = المحمولة
chooser-home = المنزل
chooser-desktop = المكتب
chooser-documents = المستندات
chooser-downloads = التنزيلات
chooser-audio = الموسيقى
chooser-pictures = الصور
chooser-videos = الفيديو
chooser-file = الملف
chooser-all-files = الكل
chooser-needs-name = سمِّه
chooser-name-taken = مستعمَل

## Taking things from another model

bring-title = جلب من نموذج آخر
bring-help = اختر ما تريد. تأتي الشخصية مع نظراتها ونظرات الآخرين إليها. لا يُعرض ما هو موجود في هذا النموذج.
bring-button = جلب
bring-none = إلغاء الكل
bring-all = اختيار الكل
merge-title = دمج نسخة زميل
merge-help = القيم المتعارضة معروضة أولًا، وعددها { $conflicts }. يُؤخذ ما لديهم وحدهم ما لم تختر غير ذلك، ولا يُحذف شيء من عملك.
merge-button = دمج
merge-nothing = ليس في النموذج الآخر ما ينقص هذا النموذج.
merge-all-mine = قيمي في كل تعارض
merge-all-theirs = قيمهم في كل تعارض
merge-mine = قيمتي
merge-theirs = قيمتهم
merge-choice = { $subject }. { $whose }: { $value }
merge-needed = يأتي أيضًا لأن ما اخترته يحتاج إليه
merge-model = النموذج
merge-person = شخصية: { $person }
merge-action = فعل: { $action }
merge-scene = مشهد: { $scene }
merge-action-value = { $name }، { $gesture }، { $sensed }، { $range }، { $seconds } ث
merge-scene-value = { $name }، أفراده { $count }
merge-goal-value = حول { $affinity }، { $dominance } ({ $count })
merge-my-look = كما رسمتها
merge-their-look = كما رسموها
merge-reset = تبدأ من جديد
merge-without = بدون «{ $action }»
merge-yes = نعم

## What numbers mean. They are spoken by the Person whose view it is

view-sentence = { $feeling }، و{ $power }.
feeling-hate = أكرههم
feeling-dislike = لا أحبّهم
feeling-cool = أتحفّظ تجاههم
feeling-none = لا أحبّهم ولا أكرههم
feeling-warm = أميل إليهم
feeling-like = أودّهم
feeling-love = أحبّهم كثيرًا
power-mine = سلطتي أكبر بكثير من سلطتهم
power-somewhat-mine = لي بعض السلطة عليهم
power-equal = نحن متساوون
power-somewhat-theirs = لهم بعض السلطة عليّ
power-theirs = سلطتهم أكبر بكثير من سلطتي
shift-much-colder = أبعد بكثير
shift-colder = أبعد
shift-same-warmth = لا أقرب ولا أبعد
shift-warmer = أقرب
shift-much-warmer = أقرب بكثير
shift-much-less-control = أضعف بكثير
shift-less-control = أضعف
shift-same-control = لا أقوى ولا أضعف
shift-more-control = أقوى
shift-much-more-control = أقوى بكثير
shift-both = { $warmth } و{ $control }
shift-none = كما هم
goal-wish = أتمنّى أن أقول: «{ $wish }»
wish-power = الآن { $power }.
goal-anywhere = يرضيني أن يكونوا في أي موضع تقريبًا.
goal-none = لا أريد منهم شيئًا.
outlook-no-goal = لا هدف لي، فلا أفعل شيئًا تجاههم.
outlook-there = هم حيث أريدهم، فلا أفعل شيئًا.
outlook-reaches = سأختار الآن «{ $action }»، وأتوقّع بلوغ هدفي في { $moves ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $moves } خطوات
       *[other] { $moves } خطوة
    }.
outlook-warning = لا أسلوب يبلغ الهدف
outlook-falls-short = سأختار الآن «{ $action }»، لكنه لا يقطع إلا بعض الطريق. أضف أسلوبًا، أو اسحب سهمًا نحو الهدف.
outlook-stuck = لا شيء مما أفعله يقرّبهم منه. أضف أسلوبًا، أو اسحب سهمًا نحو الهدف.
outlook-waits = لا أستطيع شيئًا في البداية: الأساليب النافعة تنتظر شروطها.
outlook-then-waits = سأختار الآن «{ $action }». وبقية الطريق تحتاج إلى أساليب تنتظر شروطها.
outlook-opening = لكنني في بداية المشهد أتبع «{ $strategy }» بدلًا من ذلك.
source-unset = غير محدّد
source-here = محدّد هنا
source-inherited = من { $person } ← { $other }
source-person = من { $person }

## The map

chart = خريطة المودّة والهيمنة
axis-hate = كره
axis-love = حب
axis-they-control = يتحكّمون بي
axis-i-control = أتحكّم بهم
quadrant-leader = قائد
quadrant-ward = محميّ
quadrant-captive = أسير
quadrant-enemy = عدوّ
face-label = النظرة إلى { $other }
map-unplaced = بلا موضع
map-unplaced-help = يُنظر إلى هؤلاء كما يُنظر إلى أيّ شخص. اسحب أحدهم إلى الخريطة لتحدّد موضعه.
map-pile = { $other } وغيره ({ $more })
map-key-solid = حلقة متصلة: محدّد هنا
map-key-dashed = حلقة متقطّعة: موروث
details-other = مَن يرون
map-goal = حيث أريدهم
map-mirror = في نظر { $other }
map-zoom-in = تكبير
map-zoom-out = تصغير
map-save = حفظ الخريطة صورةً
map-save-png = حفظ بصيغة PNG
map-save-svg = حفظ بصيغة SVG
arrow-chosen = { $action } (المختار)
arrow-done-by-me = حين أفعله
arrow-done-to-me = حين يفعلونه

## People

people = الشخصيات
people-add = إضافة
people-empty = أضف أصناف الناس الموجودة، مثل «راعٍ» أو «ممرضة». كلّها ترث من «أيّ شخص».
people-menu = تعديل { $person }
people-edit = الاسم والمظهر…
people-specialise = إضافة نوع منها…
people-duplicate = نسخ…
people-move = نقل إلى أصل آخر…
people-delete = حذف…
person-add-title = شخصية جديدة
person-add-effect = تبدأ بهدف «{ $parent }» وأساليبه.
person-specialise-title = نوع جديد من { $parent }
person-specialise-effect = تَرى وتُرى مثل { $parent } ما لم تحدّد غير ذلك، وتصلها التعديلات اللاحقة على { $parent }.
person-duplicate-title = نسخ شخصية
person-duplicate-effect = تَرى النسخة وتُرى مثل { $person } الآن. تعديل إحداهما لاحقًا لا يغيّر الأخرى.
person-edit-title = الاسم والمظهر
person-edit-effect = يظهر الاسم الجديد في كل مكان دون أن يفسد شيئًا، وترث أنواع هذه الشخصية مظهرها.
person-name-taken = هناك شخصية أخرى بهذا الاسم. يجوز استعماله، لكن سيصعب التمييز بينهما.
person-copy-name = نسخة من { $person }
person-create = إضافة الشخصية
person-inherit-look = وراثة المظهر كلّه
person-photo = استعمال صورة…
person-no-photo = إزالة الصورة
person-share = { $percent }٪ من الحشد
move-title = نقل { $person }
move-button = نقل
move-descendants = ينتقل معها: { $names }.
delete-title = أتحذف { $person }؟
delete-button = حذف
delete-descendants = يبقى هؤلاء ويرثون من { $heir }: { $names }.
delete-entries = عدد ما يُحذف من علاقاتها والعلاقات معها: { $count }.
delete-individuals = عدد أفراد المشاهد الذين يصيرون { $heir }: { $count }.
reshape-views = النظرات التي تتغيّر بالوراثة ({ $count }): { $views }.
reshape-no-views = لا تتغيّر أي نظرة أخرى.
reshape-partial = النموذج أكبر من أن تُحصى كل النظرات التي تتغيّر.

## A relationship

model-title = نظرة { $person } إلى الآخرين
view-map = الخريطة
view-cartoon = الرسم
view-everyone = الجميع
view-tree = الشجرة
details-like = يُعامَلون مثل
details-like-help = ما لم يُحدَّد لهم يُؤخذ من النظرة إلى هذه الشخصية.
details-differently = نظرة { $other } مختلفة
details-their-view = في نظر { $other }
details-mirror = إظهار نظرتهم على الخريطة
details-reset = تجاهل رأي { $ancestor } فيهم
details-try = جرّب الاثنين في المعاينة
goal-presets = اختر هدفًا جاهزًا
goal-draw-box = رسم مستطيل
goal-draw-shape = رسم شكل
goal-box-help = اسحب على الخريطة من زاوية إلى أخرى.
goal-shape-help = انقر كل زاوية على الخريطة، ثم الأولى من جديد.
goal-adds = يضيف هذا منطقة إلى الهدف.
goal-replaces = يحلّ هذا محلّ الهدف الموروث.
goal-several = هذه هي المنطقة الأولى. ترضيني أيّ منطقة، وأتّجه إلى أقربها.
goal-finish = إنهاء
goal-box = المنطقة { $number }: مستطيل
goal-shape = المنطقة { $number }: شكل زواياه { $corners }
goal-remove-area = إزالة المنطقة { $number }
goal-corner = الزاوية { $corner } من المنطقة { $number }
tactic-add = إضافة أسلوب…
tactic-chosen = المختار
tactic-hope = يجعلهم { $shift }
tactic-only-reacts = أستجيب له ولا أفعله
tactic-reaction = استجابة فقط: { $shift }
tactic-done-to-me = حين يفعلون هذا معي أراهم { $shift }.
tactic-done-by-me = ولذلك حين أفعله معهم أتوقّع أن يصيروا { $shift }.
tactic-react-only = أستجيب له فقط ولا أفعله
tactic-remove = إزالة
tactic-edit-action = تعديل الفعل…
tactic-removed = مُزال
tactic-restore = إرجاع
tactic-restore-named = إرجاع { $action }
library-title = اختر فعلًا
library-make = إنشاء فعل جديد…
library-nothing = لا يوجد فعل غير مستعمل بهذا الاسم. يمكنك إنشاؤه.
action-make-title = فعل جديد
action-edit-title = تعديل الفعل للجميع
action-sensed = يُلاحَظ حين
action-range = يُفعل من
action-seconds = مدّته بالثواني
action-when = لا يفعله أحد إلا عندما

## Conditions. A clause goes on from "when"

always = دائمًا
only-when = عندما { $clauses }
clause-and = {" "}و{" "}
clause-or = {" "}أو{" "}
at-least = على الأقل
at-most = على الأكثر
clause-at-least = { $value } على الأقل
clause-at-most = { $value } على الأكثر
gauge-happiness = فرحي
gauge-sadness = حزني
gauge-anger = غضبي
gauge-fear = خوفي
gauge-disgust = اشمئزازي
gauge-surprise = دهشتي
gauge-trust = ثقتي بهم
gauge-affinity = مودّتي لهم
gauge-dominance = هيمنتهم عليّ
clause-gauge = مقدار { $gauge } { $amount }
clause-present = عدد الآخرين حولي من «{ $person }» { $amount }
clause-strongest = هيمنة أقوى «{ $person }» آخر { $amount }
clause-lead = تقدّمهم على كل «{ $person }» آخر { $amount }
clause-done-to-me = فعلوا بي «{ $action }» في آخر { $seconds } ث
clause-not-done-to-me = لم يفعلوا بي «{ $action }» منذ { $seconds } ث
clause-done-by-me = فعلتُ بهم «{ $action }» في آخر { $seconds } ث
clause-not-done-by-me = لم أفعل بهم «{ $action }» منذ { $seconds } ث
clause-witnessed = رأيتهم يفعلون «{ $action }» في آخر { $seconds } ث
clause-not-witnessed = لم أرهم يفعلون «{ $action }» منذ { $seconds } ث
clause-distance = بُعدهم بالأمتار { $amount }
clause-time = ما مضى من المشهد بالثواني { $amount }
fact-present = عدد الآخرين حولي
fact-strongest = هيمنة أقوى الآخرين
fact-lead = تقدّمهم على الآخرين
fact-done-to-me = الثواني منذ فعلوه بي
fact-done-by-me = الثواني منذ فعلتُه بهم
fact-witnessed = الثواني منذ رأيتهم يفعلونه بغيري
fact-distance = الأمتار بيننا
fact-time = الثواني منذ بدء المشهد
condition-all = كلّها
condition-any = أيّ منها
condition-add = إضافة شرط
condition-remove = إزالة هذا الشرط
condition-fact = ما يُختبر
condition-person = بين من
condition-action = أيّ فعل
condition-value = العدد الذي يُقارن به

## Strategies, weights, chains and scales

strategies-none = لا شيء سوى الهدف المعتاد
strategy-number = الخطة { $number }
strategy-usual = الهدف المعتاد
strategy-otherwise = عندما لا تنطبق أيّ منها
strategy-add = إضافة خطة
strategy-help = الخطة هدف آخر يحلّ محلّ المعتاد ما دام شرطها قائمًا. تُتّبع أول خطة تنطبق في القائمة.
strategy-name = اسم الخطة
strategy-remove = إزالة هذه الخطة
strategy-sooner = تقديم هذه الخطة
strategy-when = أتبعها عندما
strategy-always = دائمًا، فلا يُتّبع الهدف المعتاد أبدًا.
strategy-tactics = وفي أثنائها أقبل
weight-none = لا يهمّني هذا أبدًا.
weight-less = يهمّني هذا أقل من المعتاد.
weight-usual = يهمّني هذا بقدر غيره.
weight-more = يهمّني هذا أكثر من المعتاد.
tactic-when = لا أفعله إلا عندما
tactic-any-time = في أيّ وقت، إلى أن تضيف شرطًا.
chain = ثم أتابع فورًا
chain-then = ثم { $actions }
chain-step = { $number }. { $action }
chain-add = إضافة خطوة تالية
chain-remove = إزالة الخطوة { $number }
chain-broken = لا أفعل هذا بهم أبدًا، فتنتهي السلسلة هنا.
scale = تتغيّر استجابتي بحسب
scale-none = لا شيء
scaled-by = بقوة من { $low } إلى { $high } بارتفاع { $gauge }
scale-end = عند { $gauge } بمقدار { $reading }: القوة × { $factor }
scale-end-reversed = عند { $gauge } بمقدار { $reading }: معكوسة، والقوة × { $factor }

## Temperament

temperament-open = الطبع…
temperament-title = طبع { $person }
temperament-feelings = مشاعري في السكون، من 0 إلى 10
temperament-manner = كيف أتصرّف
trait-trust-cap = أقصى الثقة
trait-excitability = سرعة الانفعال
trait-looks-ahead = بُعد النظر
trait-speaking-distance = مسافة الحديث
trait-walking-speed = سرعة المشي
trait-variation = التفاوت
manner-trust-cap = لا تزيد ثقتي بأحد على { $value } من 10.
manner-excitability = { $value ->
        [1] أنفعل كما ينفعل معظم الناس.
       *[other] أنفعل بمقدار { $value } من المعتاد.
    }
manner-looks-ahead = { $value ->
        [1] أختار أنفع شيء الآن.
       *[other] أفكّر في { $value } من الخطوات، متوقّعًا أفضل ردّ منهم.
    }
manner-speaking-distance = أحبّ أن أقف على بُعد { $value } م ممّن أحدّثه.
manner-walking-speed = أمشي { $value } م في الثانية.
manner-variation = تتفاوت نظرات الأفراد الأولى بما يصل إلى { $value }، ومشاعرهم كذلك.
action-gesture = إيماءته
action-delete = حذفه مع كل أساليبه
sensed-both = يُرى أو يُسمع
sensed-seen = يُرى
sensed-heard = يُسمع
range-touch = ملامسة
range-speaking = مسافة الحديث
range-afar = بعيد
cartoon-position = كيف أراهم الآن
cartoon-goal = كيف أتمنّى أن يكونوا
cartoon-response = كيف أراهم بعد
cartoon-play = إعادة العرض
cartoon-other = { $other }، اسحب للتقريب أو الإبعاد أو التكبير أو التصغير
everyone-title = نظرة الجميع إلى الجميع
everyone-matrix = مصفوفة كل النظرات
everyone-corner = كل صف نظرة شخصية إلى البقية
everyone-inherited = موروث
everyone-missing = ناقص
everyone-misread = سوء فهم
everyone-worst = أشدّ حالات سوء الفهم
everyone-no-misreading = لا يوجد سوء فهم يُذكر.
everyone-pair = { $one } و{ $other }
tree-title = مَن نوعٌ مِن مَن
tree-real = في الواقع
tree-private = في معاملة { $person }
tree-real-help = اسحب خيطًا من النقطة التي على يسار الشخصية إلى أصلها الجديد.
tree-private-help = اسحب خيطًا لتُعامَل شخصية مثل أخرى. تشير النقطة الكهرمانية إلى ما يخالف الشجرة الحقيقية.
tree-node = { $person }، في الشجرة

## The Analyse workspace

analyse-who = مَن سُئل
analyse-empty-title = أدخِل ما قاله المُجيبون
analyse-empty-body = استورد الإجابات من جدول أو من Kobo أو ODK أو Qualtrics أو Network Canvas، أو أحضرها من مساحة المقابلة. سترى هل كل جماعة واحدة أم أكثر، ولماذا.
analyse-choose = اختيار جدول…
analyse-try-sample = تجربة إجابات مختلَقة
analyse-row-too-few = { $informants } · لا يكفي للحكم
analyse-row-one = { $informants } · جماعة واحدة
analyse-row-kept = { $informants } · أُبقوا معًا
analyse-row-split = { $informants } · الأنماط: { $count }
analyse-counts = { count-informants } · { count-questions } · { $unanswered }٪ بلا إجابة · المستبعدون: { $aside }
verdict-add = إضافة «{ $name }»
verdict-add-several = إضافة الأنماط الجديدة ({ $count })
verdict-update = تحديث النموذج
verdict-keep = إبقاؤهم معًا
verdict-restore = اتباع الأدلة
kept-count = قيم ضُبطت يدويًا وأُبقي عليها: { $count }.
kept-review = مراجعتها…
kept-title = استبدال قيم ضُبطت يدويًا؟
kept-change = الآن «{ $mine }». الإجابات: «{ $theirs }»
kept-replace = استبدال المحدّد
lookalike-same = هما واحد
lookalike-differ = هما مختلفان
linkage = طريقة ضمّ الفروع
analyse-cut = خط القطع. اسحبه لاختيار عدد الأنماط
analyse-cut-count = الأنماط: { $count }
analyse-dots = إجابة كل مُجيب
analyse-key = { $name } ({ $informants }): { $affinity }، { $dominance }
analyse-key-help = عدد من أجابوا، ومتوسط المودّة والهيمنة مع هامش 95٪. اضغط لتحديدهم.
analyse-differ = مواضع الاختلاف
analyse-spread = أكثر المواضع تباينًا
analyse-no-differences = لا يختلفون في أي سؤال بأكثر من المصادفة.
analyse-figures = الأدلة
analyse-types = الأنماط
analyse-type = { $name }: { count-informants }، { $share }٪، { $stability }
analyse-attributes = ما يرتبط بالأنماط
analyse-consensus = الإجماع
analyse-needs = أين تشتدّ الحاجة إلى مُجيبين
informants-detail = { $standing } · الاتفاق { $agreement }
informants-exclude = استثناء
informants-include = احتساب
informants-exclude-picked = استثناء المحدَّدين ({ $count })
informants-include-picked = احتساب المحدَّدين ({ $count })
sharpen = إبراز نظرات النموذج
sharpen-none = لا، كما أُجيب
sharpen-times = مضروبة في { $factor }
sharpen-outspoken = من أشدّهم صراحة
analyse-see-map = عرض على الخريطة
analyse-alike = من تتشابه إجاباتهم
analyse-alike-help = كلما التقى فرعان في موضع أدنى زاد تشابه إجاباتهما. انقر فرعًا لترى مُجيبيه على الخريطة.
analyse-tree = الشجرة: { count-informants }
analyse-means = متوسط إجاباتهم
analyse-question = الإجابات عن
analyse-average = المتوسط
question-position = { $other }
question-goal = الهدف تجاه { $other }
question-response = { $action }، من { $other }
import-title = استيراد { $file }
import-help = حدّد ما يحويه كل عمود. تُحفظ الأعمدة الأخرى بيانات عن المُجيبين.
import-sheet = الورقة
import-long = صف لكل إجابة
import-wide = صف لكل مُجيب
import-by-row = ترقيمهم بحسب الصف
import-one-group = كلهم يتحدّثون عن جماعة واحدة
import-group = اسم جماعتهم
import-reversed = أدنى تقدير يعني
import-words = ما تعنيه الكلمات والرموز
import-word-unknown = اختر قيمة
import-ratings = أعمدة التقديرات: { $count }
import-no-ratings = ما زال يلزم: عمود فيه تقديرات
import-holds = يحوي
import-not-rating = ليس تقديرًا
import-preview = الإجابات الأولى كما ستُقرأ
import-companions = مقابلات أخرى من هذا التصدير تُقرأ معه: { $count }.
import-answer = { $person } ← { $question } ({ $informant })
import-add = الإضافة إلى الإجابات الموجودة
mapping-load = تحميل مطابقة…
mapping-save = حفظ المطابقة…
import-column = { $header }  ({ $examples })
import-choose = اختر عمودًا
import-none = ليس في هذا الجدول
import-scale = سلّم التقدير
import-lowest = الأدنى
import-highest = الأعلى
import-missing = ما زال مطلوبًا: { $column }
import-button = استيراد
imported = القيم المحدّدة: { $values }. الشخصيات الجديدة: { $persons }. القيم اليدوية الباقية: { $kept }.
column-informant = مَن أجاب
column-person = الجماعة التي يتحدّث عنها
column-other = مَن قدّره
column-affinity = المودّة (من الكره إلى الحب)
column-dominance = الهيمنة (سلطتهم)
column-measure = موقع أو هدف أو استجابة
column-action = الفعل الذي قدّره

## The Preview workspace

preview-scenes = المشاهد
preview-own-cast = مجموعة تختارها
preview-cast = في الحلقة
preview-add = إضافة شخص
preview-remove = إخراج { $person }
preview-nobody = أضف شخصًا إلى الحلقة لتبدأ.
preview-keep-scene = حفظها مشهدًا
preview-delete-scene = حذف هذا المشهد
preview-copy-scene = نسخ هذا المشهد
preview-watch = مشاهدة
preview-plan = المخطط
preview-runs = تشغيلات كثيرة
preview-feelings = المشاعر
feelings-whose = مشاعر من
preview-view = المشهد ثلاثي الأبعاد
preview-hint = اسحب للتدوير · مرّر للتكبير · انقر مرتين لترى الجميع
preview-play = تشغيل
preview-pause = إيقاف مؤقت
preview-restart = البدء من جديد
preview-reseed = البدء من جديد ببذرة أخرى
preview-speed = { $times }×
preview-time = { $time } · البذرة { $seed }
preview-events = ما يحدث
preview-rules = القواعد
preview-no-events = اضغط «تشغيل». سيظهر هنا كل فعل مع سببه.
preview-idle = لا أحد يفعل شيئًا: كلٌّ يرى الآخرين حيث يريدهم، أو لا يملك أسلوبًا ينفعه.
feed-hope = يتوقّع { $actor } أن يصير { $target } { $shift }.
feed-response = في نظر { $target } صار { $actor } { $shift }.
feed-no-response = لا أثر في { $target }.
feed-feeling = { $feeling } { $change }
feed-interrupted = قطعه «{ $action }» من { $other }.
feed-out-of-reach = ابتعد { $target } عن المتناول.
feed-leaves = انصراف
feed-afraid = الخوف يمنع { $who } من البقاء قرب { $other }.
feed-why = لماذا؟
feed-less = إخفاء الأسباب
feed-strategy = أتبع «{ $strategy }» { $when }.
feed-chain = هذا تتمّة لـ«{ $action }».
feed-reply = أتوقّع «{ $action }» ردًّا.
feed-next = ثم أنوي «{ $action }».
feed-options = الخيارات النافعة: { $count }
setting-near-tie = الفارق المقبول عن أفضل فعل
setting-turn-seconds = الثواني بين أفعال الشخص من تلقاء نفسه
setting-habituation = ما يبقى من الاستجابة بعد التكرار
setting-recovery = سرعة زوال الاعتياد
setting-belief-fade = سرعة تلاشي الآمال الواهية
setting-bystander-share = نصيب الشهود من الاستجابة
setting-side-taking = مدى انحياز الشهود
setting-view-angle = اتساع الرؤية بالدرجات
setting-sight-range = مدى الرؤية بالأمتار
setting-hearing-range = مدى السمع بالأمتار
setting-through-walls = ما يبقى من ذلك المدى وراء جدار
setting-reaction-seconds = زمن ردّ الفعل بالثواني
setting-interrupting = قوة الاستجابة التي تقاطع
setting-patience-seconds = ثواني محاولة الوصول إلى شخص
setting-stirring = أثر الحركة في المشاعر
setting-soothing = مدى تهدئة اللطف
setting-frightening = الهيمنة التي تخيف ولا تُغضب
setting-feeling-fade = سرعة خمود المشاعر
setting-trust-fade = سرعة عودة الثقة إلى أصلها
setting-flight-fear = الخوف الذي ينصرف الناس فوقه
setting-safe-distance = مسافة ابتعادهم بالأمتار
setting-tell-apart = يميّز الناس بين الأفراد ولا يعمّمون على صنفهم كلّه
setting-forget-seconds = الثواني قبل نسيان تغيّر طفيف
setting-faint-change = أكبر تغيّر يُعدّ طفيفًا

## The plan of a scene

plan-needs-scene = اضغط «حفظها مشهدًا» لتحدّد لهؤلاء أماكن وجدرانًا وعوائق.
plan-name = اسم المشهد
plan-help = اسحب الوجه إلى موضع البداية. انقره لتديره بحلقته أو لتغيّر شخصيته.
plan-add-wall = إضافة جدار
plan-add-obstacle = إضافة عائق
plan-individual = الفرد «{ $id }» من شخصية
plan-person = شخصيته
plan-senses = الرؤية داخل المخروط الملوّن، والسمع داخل الدائرة.
plan-wall-help = الجدار يسدّ الطريق والرؤية ويكتم الصوت. اسحب طرفيه.
plan-obstacle-help = يدور الناس حول العائق ويرون ويسمعون من فوقه. اسحب وسطه أو حافته.
plan-remove = إخراج من المشهد
plan-scale = ضلع المربع { $metres } م
plan-wall-end = الطرف { $end } من الجدار { $number }
plan-obstacle = العائق { $number }
plan-obstacle-size = حجم العائق { $number }
plan-facing = اتجاه { $person }

## Many runs

measure-leads = { $who } الأكثر هيمنة في نظر { $judge } في النهاية
measure-happens = هل يقع «{ $action }»
measure-count = عدد مرات «{ $action }»
measure-acts = عدد الأفعال
measure-hostile = عدد الأفعال العدائية
measure-departures = عدد مرات الانصراف خوفًا
measure-mood = متوسط { $feeling } في النهاية
measure-view = { $axis } في النهاية: { $who } ← { $other }
question = ما تريد معرفته
question-leader = من يتصدّر في النهاية
question-leader-for = من يتصدّر في النهاية في نظر { $judge }؟
question-view = أين يرى أحدهم الآخر في النهاية
question-eyes = في نظر
runs-alone = هذا المشهد
runs-compare = مقارنة
runs-sweep = تغيير قيمة
runs-rival = المشهد المقارَن به
runs-no-rival = لا يوجد مشهد آخر. انسخ هذا وغيّر أحدًا في مخططه.
runs-whose = لمن
runs-toward = تجاه
runs-temperament = الجميع (الطبع)
runs-value = القيمة
runs-from = من
runs-to = إلى
runs-count = عدد البذور: { $count }
runs-seconds = الثواني لكل تشغيل: { $seconds }
runs-start = تشغيل { $count } مرة
runs-empty = قد يكون التشغيل الواحد مصادفة. شغّل المشهد مرات كثيرة لترى ما يحدث عادة، أو قارنه بمشهد آخر، أو غيّر قيمة واحدة لتجد أين تنقلب النتيجة.
runs-stale = هذه النتائج سابقة لآخر تغيير. أعد التشغيل لتحديثها.
runs-share = { $share }، { $hits } من { $runs }
runs-share-key = يبيّن الخط الرفيع أين ينتهي الشريط غالبًا لو كثرت التشغيلات بلا حدّ (مجال ثقة 95%).
runs-amount = المتوسط { $mean }؛ وتسعة من كل عشرة بين { $low } و { $high }
runs-histogram-key = ارتفاع كل عمود هو عدد التشغيلات التي أعطت القيمة تحته.
runs-sweep-key = الخط المتقطّع قيمة النموذج نفسه، { $value }. ويبيّن النطاق هامش المصادفة (مجال ثقة 95%).
runs-absent = غير موجود في هذا المشهد
runs-differ = المشهدان مختلفان بوضوح.
runs-alike = قد يكون الفرق مصادفة.
runs-tip-rises = ينقلب عند نحو { $value }، صاعدًا فوق { $level }
runs-tip-falls = ينقلب عند نحو { $value }، هابطًا تحت { $level }
runs-no-tip = لا ينقلب في هذا المدى
runs-watch-one = مشاهدة واحد
runs-watch-seed = مشاهدة التشغيل ذي البذرة { $seed }
runs-typical = مشاهدة تشغيل معتاد
runs-lowest = الأدنى
runs-highest = الأعلى
runs-plot = رسم التشغيلات

## The Export workspace

export-formats = الصيغ
export-title = التصدير: { $format }
export-holds = يحتوي الملف على النموذج كلّه. الشخصيات: { $persons }. الأفعال: { $actions }. المشاهد: { $scenes }.
export-scene = المشهد المعروض
export-no-scene = يعرض مجسّمًا لكل شخصية. لعرض مشهد، احفظ واحدًا في المعاينة.
export-button = تصدير…
export-revealing = قيم تستند إلى أقل من { $least } مُجيبين، وعددها { $count }. قد تكشف ما قاله أحدهم.
export-withhold = استبعاد هذه القيم
export-over-own = هذا ملف النموذج المفتوح، وستضيع القيم المستبعدة. اختر اسمًا آخر.
format-collada = Collada
format-collada-purpose = لمحرّكات الألعاب وأدوات الرسم ثلاثي الأبعاد: مجسّم لكل فرد، والنموذج في الملف نفسه. يفتحه البرنامج من جديد دون أن يضيع شيء.
format-model = ملف النموذج
format-model-purpose = نسخة من النموذج بصيغة XML، لزميل أو لبرنامج.

## A study's files

not-a-study = لا يحتوي على دراسة ولا مقابلة.
study-exists = في هذا المجلد دراسة بالفعل. اختر اسمًا آخر.
study-not-protected = أُعطيت عبارة مرور، لكن هذه الدراسة بلا عبارة مرور، فلن تكون الإجابات محمية. لم يُحفظ شيء.
interview-not-protected = هذه المقابلة غير محمية مثل دراستها، فلا يُضاف إليها ولا تُرسل. أخرجها من المجلد ثم ادمجها.
interview-withdrawn = انسحب هذا المُجيب من الدراسة.
journal-unreadable = لا يمكن قراءة شيء منه على أنه دراسة أو مقابلة. تُرك كما هو.
journal-damaged = أسطر تالفة أُهملت، أولها هذا السطر، وعددها { $lines }. الباقي سليم.
media-damaged = هذا الصوت أو هذه الصورة تالفة.
passphrase-short = تحتاج عبارة المرور إلى { $least } أحرف على الأقل. أربع كلمات أو خمس لا رابط بينها تكفي.
passphrase-needed = إنه محمي بعبارة مرور.
passphrase-wrong = عبارة المرور خاطئة.
cannot-protect = تعذّر التشفير، فلم يُحفظ شيء.
too-many-locks = لا يمكن قراءة أكثر من { $limit } دراسة محمية في وقت واحد.
pack-unreadable = هذه ليست حزمة دراسة كاملة. ربما انقطعت في الطريق، فاطلبها من جديد.
pack-too-large = سيتجاوز حدّ { $limit } ميغابايت. أرسل الدراسة دون التسجيلات أو انسخ مجلدها.
pack-would-be-unprotected = إنه محمي والدراسة المفتوحة غير محمية، فلا يمكن دمجه فيها.
pack-other-study = إنه من دراسة أخرى هي «{ $name }». أغلق هذه الدراسة أولًا لتفتح تلك.
sound-damaged = أحد التسجيلات تالف وقد أُهمل.
sound-no-speaker = لا يوجد جهاز لتشغيل الصوت. كل ما عداه يعمل.
sound-no-microphone = لا يوجد ميكروفون، فلا يُسجَّل شيء. كل ما عداه يعمل.
sound-unreadable = ليس صوتًا مقروءًا بصيغة WAV أو MP3 أو FLAC. حوّله إلى إحداها.
sound-too-long = مدته تتجاوز حدّ { $minutes } دقيقة.

## The Interview workspace

study-empty-title = اسأل من يعرفون
study-empty-body = تحدّد الدراسة من ستسألهم عن شخصيات هذا النموذج. يجيب المُجيبون بالصور، دون قراءة ولا شبكة، وتُحفظ كل إجابة فور إعطائها.
study-new = دراسة جديدة…
study-open = فتح دراسة…
study-close = إغلاق الدراسة
study-is-protected = محمية بعبارة مرور
study-is-open = غير محمية
study-sampling = من يُسأل وعمّ
study-consent = الموافقة والبيانات
study-voices = التوجيهات المنطوقة
study-send = إرسال…
study-merge = دمج…
study-analyse = تحليل الإجابات
study-behind = في النموذج شخصيات أو هيئات أو أفعال ليست في هذه الدراسة بعد.
study-recast = إدخالها
study-failed = تعذّر ذلك في الدراسة
study-who = من يُسأل
study-add-group = إضافة جماعة
study-remove-group = التوقف عن طلب مُجيبين من هذه الجماعة
study-no-groups = أضف كل جماعة ستجد فيها مُجيبين.
study-group = المقابلات: { $held } من { $wanted } · نحو { $minutes } دقيقة لكل منها
study-too-few = لا يكفي للمقارنة
study-informants = المُجيبون المطلوبون من جماعة { $person }: { $informants }
study-length = تستغرق المقابلة نحو { $minutes } دقيقة، وعدد أسئلتها { $questions }.
study-length-cut = تتّسع { $minutes } دقيقة لنحو { $fitting } من أصل { $questions } من الأسئلة، أنفعها أولًا. وتستغرق كلها { $all } دقيقة.
study-few-informants = هذا لا يكفي للمقارنة. يلزم { $least } مُجيبين لمعرفة هل الجماعة واحدة أم أكثر.
study-few-questions = سيشترك كل مُجيبَين في أقل من { $least } أسئلة فتتعذّر مقارنتهما. زد الوقت أو غيّر الأسئلة.
study-about-whom = عدد من يُسألون عنهم: { $count }
study-ask-about = السؤال عن { $other }
method-what = ما يُسأل عن كل منهم
method-positions = كيف هم الآن
method-goals = كيف يُتمنّى أن يكونوا
method-response = ردّ الفعل على «{ $action }»
method-add-response = السؤال عن فعل آخر…
method-how = طريقة السؤال
method-three = 3 درجات
method-five = 5 درجات
method-smooth = متصل
method-minutes = { $minutes } دقيقة على الأكثر
method-repeats = أسئلة مكرّرة: { $count }
method-practice = عرض وتمرين
method-sorting = فرز المتشابهين أولًا
method-applies = لا يسري التغيير إلا على المقابلات التي لم تبدأ.
consent-script = نص الموافقة
consent-version = نص الموافقة، الإصدار { $version }
consent-help = يُقرأ أو يُشغَّل قبل حفظ أي شيء، وتحتفظ كل مقابلة بالنص الذي وُوفق عليه. ضع فيه ما أقرّته لجنة الأخلاقيات.
consent-save = اعتماده إصدارًا { $version }
consent-starter =
    نريد أن نعرف كيف يرى الناس هنا بعضهم بعضًا. سأعرض عليك صورًا لأصناف من الناس، وتُريني كيف يبدون لك. لا توجد إجابة خاطئة.
    لن نكتب اسمك. تُحفظ إجاباتك في هذا الحاسوب، ثم تُجمع مع إجابات غيرك.
    لك أن تتجاوز أي سؤال أو تتوقف متى شئت. وإن غيّرت رأيك لاحقًا فأخبرنا لنمحو إجاباتك.
    هل توافق على المشاركة؟ وهل تأذن بتسجيل صوتك؟ يمكنك رفض التسجيل والمشاركة مع ذلك.
consent-agrees = يوافق على المشاركة
consent-recordings = يأذن بتسجيل الصوت
attribute-sex = الجنس
attribute-village = القرية
attributes-title = ما تدوّنه عن كل مُجيب
attributes-help = تساعد هذه البيانات على تفسير اختلاف المُجيبين. تبقى في الدراسة ولا تدخل أي نموذج. لا تدوّن إلا ما تحتاج إليه.
attributes-new = بيان آخر
attributes-add = إضافته
attributes-remove = التوقف عن تدوين { $name }
voices-help = اطلب من أحد أهل اللغة أن يقول كلًّا منها بعبارته. تُشغَّل الأسماء أولًا ثم السؤال. وما تتركه يبقى صامتًا.
voices-language = لغة المُجيبين
voices-main-language = اللغة الأساسية
voices-new-language = لغة أخرى
voices-add-language = إضافة اللغة
voices-questions = الأسئلة
voices-practice = العرض والتمرين
voices-actions = الأفعال
voices-names = الأسماء
voices-button = { $label }: { $words }
voices-record = تسجيل
voices-recording = { $seconds } ث
voices-stop = إيقاف
voices-import = استيراد صوت
voices-delete = حذف الصوت
interview-new = مقابلة جديدة
interview-resume = متابعة المقابلة
interview-reopen = فتحها من جديد
interview-finished = اكتملت · الإجابات: { $count }
interview-unfinished = لم تكتمل · الإجابات: { $count }
interview-held = عن جماعة { $person } · { $date } · { $minutes } دقيقة
interview-counts = { $state } · لا أعرف: { $unknown } · امتناع: { $declined }
interview-consistency = اختلفت الأسئلة المكرّرة بمقدار { $gap } في المتوسط، على مقياس مداه 2.
interview-placed = { $other }. { $answer }
interview-piles = يُعامَلون بالمثل
interview-adopt-tree = تطبيق ذلك على { $person }
interview-remarks = الملاحظات، { $seconds } ث
interview-save-remarks = حفظها في ملف صوتي غير محمي
interview-withdraw = سحب هذا المُجيب…
details-interviewer = الباحث
details-notes = ملاحظات
details-figure = يُرسم على هيئة
details-own-group = جماعته
details-consented = وافق على الإصدار { $version } من نص الموافقة.
details-no-consent = ضاع سجل الموافقة. اطلبها من جديد.
details-erase = محو التسجيلات
intake-title = مقابلة جديدة: { $name }
intake-pseudonym-help = هذا الاسم المستعار يدلّ على المُجيب. اكتبه في ورقة يحتفظ بها، ليتمكّن من الانسحاب لاحقًا.
intake-group = يتحدّث عن
intake-choose-group = اختر جماعة
intake-map = يجيب على الخريطة بوصفه خبيرًا
intake-play = تشغيل النص
intake-gesture = للعودة إلى جهتك، اضغط مطوّلًا على الزاوية العليا اليمنى أو اضغط Esc.
intake-begin = بدء المقابلة

## Making, opening, sending and merging a study

create-title = دراسة جديدة
create-name = اسم الدراسة
create-protect = حمايتها بعبارة مرور
create-protect-help = تُشفَّر الإجابات والملاحظات والتسجيلات. لا يمكن تغيير عبارة المرور لاحقًا، ولا يفتح الدراسةَ أحد بدونها، ولا أنت.
create-unprotected = سيستطيع كل من يأخذ هذا الحاسوب قراءة ما قاله كل مُجيب.
create-button = اختيار مجلدها…
choose-study-folder = سمِّ مجلدًا جديدًا للدراسة
choose-pack = اختر ما أرسله زميلك
passphrase = عبارة المرور
passphrase-again = العبارة نفسها مرة أخرى
passphrase-differs = العبارتان مختلفتان.
unlock-title = هذه الدراسة محمية
unlock-button = فتح القفل
send-title = إرسال الدراسة في ملف واحد
send-design = الأسئلة وحدها
send-design-help = مع صورها وتوجيهاتها المنطوقة، لمساعد
send-answers = المقابلات أيضًا
send-answers-help = دون تسجيلات المُجيبين، فيبقى صغيرًا
send-everything = كل شيء
send-everything-help = مع تسجيلات المُجيبين
send-protected = للملف عبارة مرور الدراسة نفسها. أبلغها بطريق آخر.
send-unprotected = ليس لهذه الدراسة عبارة مرور، فكل من يصل إليه الملف يستطيع قراءته.
send-button = كتابة الملف…
merged = مقابلات جديدة: { $new }. مستكملة: { $extended }. مسحوبة: { $withdrawn }.
withdraw-title = سحب هذا المُجيب؟
withdraw-body = تُمحى إجاباته وبياناته والملاحظات والتسجيلات بلا رجعة. وتُمحى نسخ زملائك حين يدمجون ما ترسله بعد ذلك. أما الملفات التي أرسلتها من قبل فلا تتغيّر، فاحذفها.
withdraw-button = محو كل شيء
withdrawn = سُحب المُجيب.
traces-title = ما زال النموذج يحمل إجاباته
traces-body = في النموذج قيم ربما جاء بعضها ممّن انسحب، وعددها { $count }. امسحها ثم حلّل الإجابات الباقية من جديد.
traces-clear = مسح هذه القيم
traces-keep = تركها

## What is said to an informant. A name, and for a response the action, is spoken first

cue-consent = نص الموافقة مقروءًا
cue-demonstration = انظر. الواقف على الحصير هو أنت. من له سلطة عليك كبير، ومن هو دونك صغير. الصديق يبتسم ويقترب، والعدو يعبس.
cue-child = هذا طفل صغير. لمن الكلمة، لك أم له؟ أرني.
cue-giver = هذا يحمل إليك هدية. صديق أم عدو؟ أرني.
cue-grown-up = أنت الآن طفل، وهذا راشد. لمن الكلمة؟ أرني.
cue-bully = هذا يلوّح لك بقبضته. صديق أم عدو؟ أرني.
cue-sorting = إن كنت تعامل بعض هؤلاء المعاملة نفسها فاجمعهم معًا.
cue-position = كيف هم بالنسبة إليك؟ ما مقدار المودّة، وما مقدار سلطتهم عليك؟
cue-goal = كيف تتمنّى أن يكونوا؟
cue-response = لو فعلوا هذا بك فكيف تراهم بعده؟
cue-willingness = هل يمكن أن تفعل هذا بهم يومًا؟
cue-line-up = هؤلاء جميعًا كما أريتني. المس من ليس في موضعه الصحيح.
cue-thanks = انتهينا. شكرًا لك.

## During an interview. What the informant touches is named only for screen readers

sitting-confirm = هذا صحيح
sitting-back = رجوع
sitting-dont-know = لا أعرف
sitting-decline = أفضّل ألّا أقول
sitting-would = قد أفعله
sitting-would-not = لن أفعله أبدًا
sitting-stage = نحن الاثنان. اسحب أو اقرص لتغييرهم
sitting-take-back = إخراج { $other } من المجموعة
sitting-correct = تصحيح { $other }: { $answer }
sitting-researcher = جهة الباحث
sitting-question = السؤال
sitting-informant = المُجيب
sitting-time = الدقائق الباقية: { $minutes } · الخطوات: { $done } من { $all }
sitting-on-behalf = ما دامت هذه الجهة مفتوحة تُسجَّل الإجابات على أنك أدخلتها. الأسهم للإجابة، وEnter للتأكيد، وPage Down لـ«لا أعرف»، وDelete للامتناع، وBackspace للرجوع.
sitting-record = تسجيل ملاحظاته
sitting-may-not-record = التسجيل غير مأذون به
sitting-practise = العرض والتمرين
sitting-sort = فرز المتشابهين
sitting-more-time = إضافة { $minutes } دقائق
sitting-wind-up = الانتقال إلى المراجعة الختامية
sitting-go-on = متابعة
sitting-leave = خروج
sitting-hand-back = إعادة الشاشة إلى المُجيب
sitting-not-stored = لم يُحفظ ذلك. عالج السبب ثم أعد المحاولة. { $cause }
answer-value = { $words }: { $value }
answer-both = { $affinity }، و{ $dominance }
answer-none = لا إجابة
practice-not-done = لم يُجرَ التمرين.
practice-understood = فُهم المقياسان كلاهما في التمرين.
practice-missed-faces = لم تُفهم الوجوه في التمرين. اشرح أن الابتسامة للصديق والعبوس للعدو، ثم أعد التمرين.
practice-missed-sizes = لم تُفهم الأحجام في التمرين. اشرح أن الأكبر هو الأكثر سلطة، ثم أعد التمرين.
practice-missed-both = لم يُفهم أي من المقياسين في التمرين. اشرحهما وأعد التمرين، أو أدخل الإجابات بنفسك.

## The report of an analysis

report-open = تقرير…
report-dialog = كتابة تقرير
report-html = صفحة للقراءة أو الطباعة
report-html-help = ملف HTML واحد فيه الأشكال وبيان المنهج
report-xlsx = مصنّف جداول
report-xlsx-help = القيم والأنماط والمُجيبون والبيانات بصيغة XLSX
report-csv = جداول بسيطة
report-csv-help = الجداول نفسها في أربعة ملفات CSV
report-names = تسمية المُجيبين وإظهار الأعداد الصغيرة
report-anonymous = المُجيبون مرقَّمون بلا أسماء. أعداد بياناتهم التي تقلّ عن { $least } مخفية، وكذلك ما يكشفها.
report-named = فيه أسماء المُجيبين والأعداد الصغيرة، وقد يكشف ما قاله أحدهم.
report-title = { $name }: ما قاله المُجيبون
report-group = الجماعة
report-informants = المُجيبون
report-verdict = الحكم
report-type = النمط
report-stability = الثبات
report-spread = الانحراف المعياري
report-agreement = الاتفاق
report-repeats = الفرق في المكرّر
report-tree = من تتشابه إجاباتهم ({ $linkage }). كلما التقى فرعان أسفل زاد تشابه إجاباتهما. العلامة المفرَّغة مستبعدة.
report-map = { $question }: إجابة كل مُجيب. الإجابات المتطابقة مباعَد بينها.
report-values-key = المتوسطات، وبين القوسين فترات الثقة 95٪. الصف المعلَّم بنجمة يستند إلى أقل من { $least } مُجيبين.
report-method = المنهج
method-answers = حُلّلت الإجابات ببرنامج People Kit { $version }. قيست المودّة والهيمنة من ‎−1 إلى 1، وردود الفعل إزاحات لا تتجاوز 0.5. أُخذ أولًا متوسط إجابات المُجيب المكرّرة، وأُهملت الإجابات الناقصة. الفترات هي فترات ثقة ستيودنت 95٪ للمتوسط. الجماعات التي يقلّ مُجيبوها عن ستة، أو يشترك الزوج الوسيط فيها في أقل من ثلاثة أسئلة، أُخذ متوسطها دون مقارنة.
method-care = استُبعد المُجيب إذا أعطى إجابة واحدة لكل شيء، أو إذا تجاوز تشتّت إجاباته 1.8 مرة تشتّت المُجيب الوسيط، وقلّ ارتباطها المطلق بالإجابات الوسيطة عن 0.45، ولم يؤيّدها مُجيبون آخرون ولا الأسئلة المكرّرة.
method-tree = الأشجار تجميع هرمي تصاعدي لكل المُجيبين بطريقة الربط المذكورة تحت كل منها. وهي تستعمل المسافة الإقليدية على القيم المشتركة بين كل اثنين، معدَّلةً إلى العدد الكامل للقيم.
method-split = بُحث عن الأنماط بالقسمة الثنائية المتكرّرة على { $sample } مُجيب على الأكثر اختيروا عشوائيًا، بعد مراعاة مدى كل مُجيب وانحيازه وضجيجه. جاءت القسمات المرشَّحة من تجميع وارد ومن المُجيبين الشاذّين ومن الأسئلة الخلافية. قُبلت القسمة إذا رجّح معامل بايز، المصحَّح بعدد القسمات الممكنة، وجود فرق على الضجيج؛ وإذا وافق توزيعان طبيعيان درجات المُجيبين، المحسوبة دون كل منهم، موافقةً أفضل بوضوح من توزيع واحد؛ وإذا تباعد الجانبان بأكثر من 0.35 حيث يختلفان. وأُسقطت القسمة التي أعادت k-means رسمها لأكثر من عُشر المُجيبين. العتبات والاحتمال المذكور معايَرة على دراسات محاكاة وتقديرات عامة، وهي تقريبية.
method-types = نُقّحت الأنماط المستخرجة بخوارزمية k-means على القيم المختلف فيها. يُعدّ النمط مختلفًا عن الأكبر حيث تجاوز الاحتمال البعدي للفرق 0.8 وتباعد المتوسطان 0.2 على الأقل. الثبات هو متوسط معامل جاكار مع أقرب نمط في { $resamples } عيّنة معادة السحب. اختُبرت البيانات بمربع كاي (بالتباديل حتى 100 مُجيب) عند معدل اكتشاف كاذب 5٪، مع قسمة الأعداد عند وسيطها، واختُبر الباحث وطريقة الإجابة كلٌّ عند 5٪.
method-consensus = اتفاق المُجيب هو ارتباط إجاباته بمتوسطات سائر المحتسَبين. ونسبة القيم الذاتية هي نسبة أول مكوّنين رئيسيين لمصفوفة الارتباط بين المُجيبين المفحوصين.
method-evidence = لقسمة إلى { $many } و{ $few } لوغاريتم معامل بايز قدره { $difference }، ولوغاريتم نسبة أرجحية قدره { $gap } لتوزيعين مقابل واحد.
method-cut = اختار الباحث عدد الأنماط ({ $count }) بقطع الشجرة.
method-overruled = عدد من قرّر الباحث بنفسه احتسابهم أو استثناءهم: { $count }.
method-sharpened = أُبرزت القيم المكتوبة في النموذج، أما قيم هذا التقرير فلم تُبرَز.

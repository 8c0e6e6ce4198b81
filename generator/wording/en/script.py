"""How English is written."""

SPACED = True
VARIANTS = FOLDED = ""

# Text with none of these, and no skill's name, is not about skills.
SKILL_STEMS = ("skil", "sklil", "skll", "sikll")

OFTEN_MISTYPED = """include add load necessary
    not rejected declined denied granted agreed accept needed sounds good fine alright
    course other others allowed anything besides follow never and the with use using only skill skills
    please without dont except instead nothing apply invoke avoid exclude yes yeah yep sure okay ok no nope
    ahead approve approved reject decline thanks skip continue proceed absolutely definitely maybe later
    both exclusively necessary"""

# Real words that lie one slip away from those.
LOOKALIKES = """dad
    ton god fin sound sounds curse coarse ether otter flow fellow ever nerve greed grated ranted
    dined defied seeded dan het whit witch sill kill kills sills skull skulls sing pease lease expect
    excerpt noting apple involve void ahed tanks thank than thinks mabe late alter latter content contine
    exclusive yea too noon ko on non declare deject yet ply aply invoice sued unsing thanos"""

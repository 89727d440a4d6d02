"""At qui perd gagne a piece or two mean little, so only a wide swing is a mistake."""

from games.coaching.reasons.duels.damier import GiveawayCoach


class QuiPerdGagneCoach(GiveawayCoach):
    mistake = 45
    decisive = 150
    estimates_tell = False
